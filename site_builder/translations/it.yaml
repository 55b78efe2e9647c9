# Model-translated, and not yet checked by a native speaker.
“ ” ‘ ’: « » “ ”
'{name} et al.': '{name} et al.'
'{first} and {second}': '{first} e {second}'
Messages: Messaggi
Dismiss: Chiudi
Loading Python: Caricamento di Python
Not now: Non ora
Note {n}: Nota {n}
More: Altro
Copy link to figure {n} as it is now: Copia il link alla figura {n} così com’è ora
Copy link: Copia link
Restore original: Ripristina l’originale
This is still the author’s version. The one that you opened needs Python, and will follow.: Questa è ancora la versione originale. Quella che hai aperto richiede Python e arriverà tra poco.
Figure {n}: Figura {n}
'{n} of {all}': '{n} di {all}'
Link to this step: Link a questo passo
Go to the figure: Vai alla figura
Link to this exercise: Link a questo esercizio
Exercise {n}: Esercizio {n}
Done: Fatto
Continue: Continua
Start: Inizia
Show me: Mostra la soluzione
See the code of figure {n}: Vedi il codice della figura {n}
Clear progress: Cancella i progressi
Guess first: Prima indovina
Check yourself: Verifica
Yes.: Sì.
Not this time.: Non questa volta.
Not quite.: Non proprio.
'Answer:': 'Risposta:'
Equation {n}: Equazione {n}
Light up {part}: Evidenzia {part}
Contents: Indice
From {title}: Da {title}
Scroll for the next step: Scorri per il passo successivo
Where you are: Dove ti trovi
The figures here are stills. To use them takes a browser from 2023 or later, with scripts turned on.: Qui le figure sono immagini fisse. Per usarle serve un browser del 2023 o successivo, con gli script attivi.
References: Riferimenti
Cite this: Come citare
Download the essay as one file: Scarica il saggio in un solo file
({n} MB). It works with no network.: ({n} MB). Funziona senza rete.
Licences and notices: Licenze e avvisi
Put a figure in your own page: Inserisci una figura nella tua pagina
Escape, then Tab, leaves it.: Esc, poi Tab, per uscire.
Back to yours: Torna alla tua
Undo: Annulla
Stop: Ferma
To move this, slide sideways, or hold it a moment first.: Per spostarlo, scorri di lato, oppure tienilo prima premuto un momento.
Copied.: Copiato.
Keep your finger on it.: Tieni il dito premuto.
Text to copy: Testo da copiare
'The browser would not copy this. Here it is to select:': 'Il browser non ha permesso di copiarlo. Eccolo, da selezionare:'
That link was cut off or changed, so its figure has not been changed.: Quel link è stato troncato o modificato, quindi la sua figura non è cambiata.
That link comes from a newer version of this essay, so its figure has not been changed.: Quel link viene da una versione più recente di questo saggio, quindi la sua figura non è cambiata.
'Copied, but it opens only on this computer: this file does not know the essay’s web address.': 'Copiato, ma si apre solo su questo computer: questo file non conosce l’indirizzo web del saggio.'
The figure is still working. Copy the link once it has finished.: La figura sta ancora calcolando. Copia il link quando ha finito.
Your changes are waiting for Python. Copy the link once they appear.: Le tue modifiche attendono Python. Copia il link quando compaiono.
This figure now holds too much to fit in a link.: Questa figura ora contiene troppo per stare in un link.
Link copied.: Link copiato.
That part is still on its way. You will be taken there.: Quella parte è ancora in arrivo. Ci arriverai appena è pronta.
That link points to no place in this essay.: Quel link non porta a nessun punto di questo saggio.
Starting Python: Avvio di Python
Your changes will follow.: Le tue modifiche seguiranno.
Data saving is on. The figures need Python ({n} MB) to answer your touch.: Il risparmio dati è attivo. Le figure hanno bisogno di Python ({n} MB) per rispondere.
Load Python: Carica Python
Python is not running, so the figures cannot answer.: Python non è in esecuzione, quindi le figure non possono rispondere.
Try again: Riprova
Loading this figure’s files: Caricamento dei file di questa figura
A figure needs a file before it can answer.: A una figura manca un file per rispondere.
That figure met an error, and has kept its last state.: Quella figura ha incontrato un errore e ha mantenuto l’ultimo stato.
This figure has done it already. Start again to earn it.: In questa figura è già fatto. Ricomincia perché conti.
That was the answer. To earn it, press Start and do it yourself.: Quella era la soluzione. Perché conti, premi Inizia e fallo tu.
Start again: Ricomincia
Exercise done.: Esercizio svolto.
The outcome is under the figure.: Il risultato è sotto la figura.
Progress cleared.: Progressi cancellati.
The {n} lamp is lit: La spia {n} è accesa
The {n} lamp is dark: La spia {n} è spenta
over range: fuori scala
The meter reads {n}: Lo strumento segna {n}
'{point}, at {x}, {y}': '{point}, in {x}; {y}'
Chart. Use the arrow keys to read its values.: Grafico. Usa i tasti freccia per leggerne i valori.
movable point: punto mobile
WebAssembly is turned off in this browser.: WebAssembly è disattivato in questo browser.
Its worker stopped unexpectedly.: Il suo worker si è fermato inaspettatamente.
Its worker could not be loaded.: Impossibile caricare il suo worker.
It stopped answering.: Ha smesso di rispondere.
Loading stalled.: Il caricamento si è bloccato.
One of its files arrived damaged.: Uno dei suoi file è arrivato danneggiato.
It could not be downloaded.: Impossibile scaricarlo.
If the essay was just updated, reload.: Se il saggio è appena stato aggiornato, ricarica la pagina.
One of its files is missing (error {n}).: Manca uno dei suoi file (errore {n}).
This browser could not run its WebAssembly.: Questo browser non è riuscito a eseguire il suo WebAssembly.
Theorem {n}: Teorema {n}
Lemma {n}: Lemma {n}
Corollary {n}: Corollario {n}
Proposition {n}: Proposizione {n}
Definition {n}: Definizione {n}
Example {n}: Esempio {n}
Table {n}: Tabella {n}
Note: Nota
Tip: Suggerimento
Important: Importante
Warning: Avvertenza
Caution: Attenzione
Proof: Dimostrazione
PhD thesis: Tesi di dottorato
Master’s thesis: Tesi magistrale
Technical report: Rapporto tecnico
Thesis: Tesi
Arrows move the pen; Home, End and Page keys go diagonally. Space lowers or lifts it.: Le frecce muovono la penna; Home, Fine e i tasti Pagina vanno in diagonale. Spazio la abbassa o la solleva.
Arrows move. Space lowers or lifts the pen.: Le frecce muovono. Spazio abbassa o solleva la penna.
drawing pad: area di disegno
Side trip {n}: Deviazione {n}
"{n} min": "{n} min"
End of side trip {n}: Fine della deviazione {n}
Close it and read on: Chiudi e continua a leggere
Route: Percorso
Back: Indietro
Next: Avanti
Leave: Esci
Finish: Concludi
You have left the route.: Hai lasciato il percorso.
That is the end of the route. The contents lead to all the rest.: Il percorso finisce qui. L’indice porta a tutto il resto.
