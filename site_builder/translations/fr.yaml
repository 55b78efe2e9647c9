# Model-translated, and not yet checked by a native speaker.
“ ” ‘ ’: «   » “ ”
'{name} et al.': '{name} et al.'
'{first} and {second}': '{first} et {second}'
Messages: Messages
Dismiss: Fermer
Loading Python: Chargement de Python
Not now: Plus tard
Note {n}: Note {n}
More: Plus
Copy link to figure {n} as it is now: Copier le lien vers la figure {n} dans son état actuel
Copy link: Copier le lien
Restore original: Rétablir l’original
This is still the author’s version. The one that you opened needs Python, and will follow.: Ceci est encore la version d’origine. Celle que vous avez ouverte a besoin de Python, et va suivre.
Figure {n}: Figure {n}
'{n} of {all}': '{n} sur {all}'
Link to this step: Lien vers cette étape
Go to the figure: Aller à la figure
Link to this exercise: Lien vers cet exercice
Exercise {n}: Exercice {n}
Done: Réussi
Continue: Continuer
Start: Commencer
Show me: Voir la solution
See the code of figure {n}: Voir le code de la figure {n}
Clear progress: Effacer la progression
Guess first: Devinez d’abord
Check yourself: Vérifiez
Yes.: Oui.
Not this time.: Pas cette fois.
Not quite.: Pas tout à fait.
'Answer:': 'Réponse :'
Equation {n}: Équation {n}
Light up {part}: Mettre en évidence {part}
Contents: Sommaire
From {title}: Extrait de {title}
Scroll for the next step: Faites défiler pour voir l’étape suivante
Where you are: Votre position
The figures here are stills. To use them takes a browser from 2023 or later, with scripts turned on.: Ici, les figures sont fixes. Pour les manipuler, il faut un navigateur de 2023 ou plus récent, avec les scripts activés.
References: Références
Cite this: Citer cet essai
Download the essay as one file: Télécharger l’essai en un seul fichier
({n} MB). It works with no network.: ({n} Mo). Il fonctionne sans réseau.
Licences and notices: Licences et mentions
Put a figure in your own page: Intégrer une figure à votre page
Escape, then Tab, leaves it.: Échap, puis Tab, pour en sortir.
Back to yours: Revenir à la vôtre
Undo: Annuler
Stop: Arrêter
To move this, slide sideways, or hold it a moment first.: Pour le déplacer, glissez de côté, ou maintenez d’abord un instant.
Copied.: Copié.
Keep your finger on it.: Gardez le doigt dessus.
Text to copy: Texte à copier
'The browser would not copy this. Here it is to select:': 'Le navigateur a refusé de copier ceci. Le voici, à sélectionner :'
That link was cut off or changed, so its figure has not been changed.: Ce lien a été tronqué ou modifié ; sa figure reste donc telle quelle.
That link comes from a newer version of this essay, so its figure has not been changed.: Ce lien vient d’une version plus récente de cet essai ; sa figure reste donc telle quelle.
'Copied, but it opens only on this computer: this file does not know the essay’s web address.': 'Copié, mais il ne s’ouvre que sur cet ordinateur : ce fichier ignore l’adresse web de l’essai.'
The figure is still working. Copy the link once it has finished.: La figure calcule encore. Copiez le lien quand elle aura fini.
Your changes are waiting for Python. Copy the link once they appear.: Vos modifications attendent Python. Copiez le lien quand elles apparaîtront.
This figure now holds too much to fit in a link.: Cette figure contient maintenant trop de choses pour tenir dans un lien.
Link copied.: Lien copié.
That part is still on its way. You will be taken there.: Cette partie est encore en route. Vous y arriverez dès qu’elle sera là.
That link points to no place in this essay.: Ce lien ne mène nulle part dans cet essai.
Starting Python: Démarrage de Python
Your changes will follow.: Vos modifications vont suivre.
Data saving is on. The figures need Python ({n} MB) to answer your touch.: L’économiseur de données est activé. Les figures ont besoin de Python ({n} Mo) pour réagir.
Load Python: Charger Python
Python is not running, so the figures cannot answer.: Python ne tourne pas ; les figures ne peuvent donc pas réagir.
Try again: Réessayer
Loading this figure’s files: Chargement des fichiers de cette figure
A figure needs a file before it can answer.: Il manque un fichier à une figure.
That figure met an error, and has kept its last state.: Cette figure a rencontré une erreur, et a gardé son dernier état.
This figure has done it already. Start again to earn it.: C’est déjà fait dans cette figure. Recommencez pour que cela compte.
That was the answer. To earn it, press Start and do it yourself.: C’était la solution. Pour que cela compte, appuyez sur Commencer et faites-le vous-même.
Start again: Recommencer
Exercise done.: Exercice réussi.
The outcome is under the figure.: Le résultat est sous la figure.
Progress cleared.: Progression effacée.
The {n} lamp is lit: Le voyant {n} est allumé
The {n} lamp is dark: Le voyant {n} est éteint
over range: hors échelle
The meter reads {n}: Le cadran indique {n}
'{point}, at {x}, {y}': '{point}, en {x} ; {y}'
Chart. Use the arrow keys to read its values.: Graphique. Utilisez les touches fléchées pour lire ses valeurs.
movable point: point mobile
WebAssembly is turned off in this browser.: WebAssembly est désactivé dans ce navigateur.
Its worker stopped unexpectedly.: Son worker s’est arrêté de façon inattendue.
Its worker could not be loaded.: Son worker n’a pas pu être chargé.
It stopped answering.: Il ne répond plus.
Loading stalled.: Le chargement est bloqué.
One of its files arrived damaged.: Un de ses fichiers est arrivé endommagé.
It could not be downloaded.: Le téléchargement a échoué.
If the essay was just updated, reload.: Si l’essai vient d’être mis à jour, rechargez la page.
One of its files is missing (error {n}).: Un de ses fichiers manque (erreur {n}).
This browser could not run its WebAssembly.: Ce navigateur n’a pas pu exécuter son WebAssembly.
Theorem {n}: Théorème {n}
Lemma {n}: Lemme {n}
Corollary {n}: Corollaire {n}
Proposition {n}: Proposition {n}
Definition {n}: Définition {n}
Example {n}: Exemple {n}
Table {n}: Tableau {n}
Note: Remarque
Tip: Astuce
Important: Important
Warning: Avertissement
Caution: Attention
Proof: Démonstration
PhD thesis: Thèse de doctorat
Master’s thesis: Mémoire de master
Technical report: Rapport technique
Thesis: Thèse
Arrows move the pen; Home, End and Page keys go diagonally. Space lowers or lifts it.: Les flèches déplacent le crayon ; Début, Fin et les touches Page vont en diagonale. Espace le pose ou le lève.
Arrows move. Space lowers or lifts the pen.: Les flèches déplacent. Espace pose ou lève le crayon.
drawing pad: zone de dessin
Side trip {n}: Détour {n}
"{n} min": "{n} min"
End of side trip {n}: Fin du détour {n}
Close it and read on: Fermer et poursuivre
Route: Parcours
Back: Retour
Next: Suivant
Leave: Quitter
Finish: Terminer
You have left the route.: Vous avez quitté le parcours.
That is the end of the route. The contents lead to all the rest.: Le parcours s’achève ici. Le sommaire mène à tout le reste.
