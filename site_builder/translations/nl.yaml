# Model-translated, and not yet checked by a native speaker.
“ ” ‘ ’: “ ” ‘ ’
'{name} et al.': '{name} e.a.'
'{first} and {second}': '{first} en {second}'
Messages: Berichten
Dismiss: Sluiten
Loading Python: Python wordt geladen
Not now: Niet nu
Note {n}: Noot {n}
More: Meer
Copy link to figure {n} as it is now: Link naar figuur {n} in de huidige stand kopiëren
Copy link: Link kopiëren
Restore original: Origineel herstellen
This is still the author’s version. The one that you opened needs Python, and will follow.: Dit is nog de oorspronkelijke versie. De versie die je opende heeft Python nodig en volgt zo.
Figure {n}: Figuur {n}
'{n} of {all}': '{n} van {all}'
Link to this step: Link naar deze stap
Go to the figure: Naar de figuur
Link to this exercise: Link naar deze opgave
Exercise {n}: Opgave {n}
Done: Gelukt
Continue: Verder
Start: Beginnen
Show me: Laat zien
See the code of figure {n}: Bekijk de code van figuur {n}
Clear progress: Voortgang wissen
Guess first: Raad eerst
Check yourself: Test jezelf
Yes.: Ja.
Not this time.: Deze keer niet.
Not quite.: Niet helemaal.
'Answer:': 'Antwoord:'
Equation {n}: Vergelijking {n}
Light up {part}: '{part} markeren'
Contents: Inhoud
From {title}: Uit {title}
Scroll for the next step: Scrol voor de volgende stap
Where you are: Waar je bent
The figures here are stills. To use them takes a browser from 2023 or later, with scripts turned on.: De figuren staan hier stil. Om ze te bedienen is een browser uit 2023 of later nodig, met scripts aan.
References: Literatuur
Cite this: Citeren
Download the essay as one file: Het essay als één bestand downloaden
({n} MB). It works with no network.: ({n} MB). Het werkt zonder netwerk.
Licences and notices: Licenties en vermeldingen
Put a figure in your own page: Een figuur in je eigen pagina zetten
Escape, then Tab, leaves it.: Verlaten met Escape en dan Tab.
Back to yours: Terug naar die van jou
Undo: Ongedaan maken
Stop: Stoppen
To move this, slide sideways, or hold it a moment first.: Veeg opzij om dit te bewegen, of houd het eerst even vast.
Copied.: Gekopieerd.
Keep your finger on it.: Houd je vinger erop.
Text to copy: Te kopiëren tekst
'The browser would not copy this. Here it is to select:': 'De browser wilde dit niet kopiëren. Hier kun je het selecteren:'
That link was cut off or changed, so its figure has not been changed.: Die link is afgekapt of gewijzigd, dus de figuur is niet veranderd.
That link comes from a newer version of this essay, so its figure has not been changed.: Die link komt uit een nieuwere versie van dit essay, dus de figuur is niet veranderd.
'Copied, but it opens only on this computer: this file does not know the essay’s web address.': 'Gekopieerd, maar de link opent alleen op deze computer: dit bestand kent het webadres van het essay niet.'
The figure is still working. Copy the link once it has finished.: De figuur is nog bezig. Kopieer de link als ze klaar is.
Your changes are waiting for Python. Copy the link once they appear.: Je wijzigingen wachten op Python. Kopieer de link zodra ze verschijnen.
This figure now holds too much to fit in a link.: Deze figuur bevat nu te veel voor een link.
Link copied.: Link gekopieerd.
That part is still on its way. You will be taken there.: Dat deel is nog onderweg. Je gaat er zo naartoe.
That link points to no place in this essay.: Die link wijst nergens heen in dit essay.
Starting Python: Python wordt gestart
Your changes will follow.: Je wijzigingen volgen.
Data saving is on. The figures need Python ({n} MB) to answer your touch.: Databesparing staat aan. De figuren hebben Python ({n} MB) nodig om te reageren.
Load Python: Python laden
Python is not running, so the figures cannot answer.: Python draait niet, dus de figuren kunnen niet reageren.
Try again: Opnieuw proberen
Loading this figure’s files: De bestanden van deze figuur worden geladen
A figure needs a file before it can answer.: Een figuur mist nog een bestand.
That figure met an error, and has kept its last state.: In die figuur trad een fout op; ze houdt haar laatste stand.
This figure has done it already. Start again to earn it.: In deze figuur is het al gedaan. Begin opnieuw om het te laten tellen.
That was the answer. To earn it, press Start and do it yourself.: Dat was de oplossing. Druk op Beginnen en doe het zelf om het te laten tellen.
Start again: Opnieuw beginnen
Exercise done.: Opgave gelukt.
The outcome is under the figure.: De uitkomst staat onder de figuur.
Progress cleared.: Voortgang gewist.
The {n} lamp is lit: Lampje {n} brandt
The {n} lamp is dark: Lampje {n} is uit
over range: buiten bereik
The meter reads {n}: De meter wijst {n} aan
'{point}, at {x}, {y}': '{point}, op {x}; {y}'
Chart. Use the arrow keys to read its values.: Grafiek. Gebruik de pijltjestoetsen om de waarden af te lezen.
movable point: verplaatsbaar punt
WebAssembly is turned off in this browser.: WebAssembly staat uit in deze browser.
Its worker stopped unexpectedly.: De worker is onverwacht gestopt.
Its worker could not be loaded.: De worker kon niet worden geladen.
It stopped answering.: Er komt geen antwoord meer.
Loading stalled.: Het laden is vastgelopen.
One of its files arrived damaged.: Een van de bestanden is beschadigd aangekomen.
It could not be downloaded.: Het downloaden is mislukt.
If the essay was just updated, reload.: Herlaad de pagina als het essay net is bijgewerkt.
One of its files is missing (error {n}).: Een van de bestanden ontbreekt (fout {n}).
This browser could not run its WebAssembly.: Deze browser kon de WebAssembly niet uitvoeren.
Theorem {n}: Stelling {n}
Lemma {n}: Lemma {n}
Corollary {n}: Gevolg {n}
Proposition {n}: Propositie {n}
Definition {n}: Definitie {n}
Example {n}: Voorbeeld {n}
Table {n}: Tabel {n}
Note: Opmerking
Tip: Tip
Important: Belangrijk
Warning: Waarschuwing
Caution: Let op
Proof: Bewijs
PhD thesis: Proefschrift
Master’s thesis: Masterscriptie
Technical report: Technisch rapport
Thesis: Scriptie
Arrows move the pen; Home, End and Page keys go diagonally. Space lowers or lifts it.: De pijltjes bewegen de pen; Home, End en de Page-toetsen gaan diagonaal. Spatie zet hem neer of tilt hem op.
Arrows move. Space lowers or lifts the pen.: Pijltjes bewegen. Spatie zet de pen neer of tilt hem op.
drawing pad: tekenvlak
Side trip {n}: Uitstapje {n}
"{n} min": "{n} min"
End of side trip {n}: Einde van uitstapje {n}
Close it and read on: Sluiten en verder lezen
Route: Route
Back: Terug
Next: Verder
Leave: Stoppen
Finish: Afronden
You have left the route.: Je hebt de route verlaten.
That is the end of the route. The contents lead to all the rest.: Hier eindigt de route. De inhoudsopgave leidt naar al het andere.
