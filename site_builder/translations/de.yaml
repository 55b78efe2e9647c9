# Model-translated, and not yet checked by a native speaker.
“ ” ‘ ’: „ “ ‚ ‘
'{name} et al.': '{name} et al.'
'{first} and {second}': '{first} und {second}'
Messages: Meldungen
Dismiss: Schließen
Loading Python: Python wird geladen
Not now: Nicht jetzt
Note {n}: Anmerkung {n}
More: Mehr
Copy link to figure {n} as it is now: Link zu Abbildung {n} im jetzigen Zustand kopieren
Copy link: Link kopieren
Restore original: Original wiederherstellen
This is still the author’s version. The one that you opened needs Python, and will follow.: Dies ist noch die ursprüngliche Fassung. Die von Ihnen geöffnete braucht Python und folgt gleich.
Figure {n}: Abbildung {n}
'{n} of {all}': '{n} von {all}'
Link to this step: Link zu diesem Schritt
Go to the figure: Zur Abbildung
Link to this exercise: Link zu dieser Aufgabe
Exercise {n}: Aufgabe {n}
Done: Gelöst
Continue: Weiter
Start: Beginnen
Show me: Lösung zeigen
See the code of figure {n}: Code zu Abbildung {n} ansehen
Clear progress: Fortschritt löschen
Guess first: Erst raten
Check yourself: Zur Kontrolle
Yes.: Ja.
Not this time.: Diesmal nicht.
Not quite.: Nicht ganz.
'Answer:': 'Antwort:'
Equation {n}: Gleichung {n}
Light up {part}: '{part} hervorheben'
Contents: Inhalt
From {title}: 'Aus: {title}'
Scroll for the next step: Zum nächsten Schritt scrollen
Where you are: Aktuelle Stelle
The figures here are stills. To use them takes a browser from 2023 or later, with scripts turned on.: Die Abbildungen sind hier Standbilder. Zum Bedienen braucht es einen Browser ab 2023 mit eingeschalteten Skripten.
References: Literatur
Cite this: Zitieren
Download the essay as one file: Den Essay als eine Datei herunterladen
({n} MB). It works with no network.: ({n} MB). Sie funktioniert ohne Netz.
Licences and notices: Lizenzen und Hinweise
Put a figure in your own page: Eine Abbildung in die eigene Seite einbinden
Escape, then Tab, leaves it.: Verlassen mit Escape, dann Tab.
Back to yours: Zurück zu Ihrem Stand
Undo: Rückgängig
Stop: Anhalten
To move this, slide sideways, or hold it a moment first.: Zum Bewegen seitwärts wischen oder erst kurz halten.
Copied.: Kopiert.
Keep your finger on it.: Lassen Sie den Finger darauf.
Text to copy: Zu kopierender Text
'The browser would not copy this. Here it is to select:': 'Der Browser wollte dies nicht kopieren. Hier ist es zum Markieren:'
That link was cut off or changed, so its figure has not been changed.: Der Link wurde abgeschnitten oder verändert, daher bleibt die Abbildung, wie sie ist.
That link comes from a newer version of this essay, so its figure has not been changed.: Der Link stammt aus einer neueren Fassung dieses Essays, daher bleibt die Abbildung, wie sie ist.
'Copied, but it opens only on this computer: this file does not know the essay’s web address.': 'Kopiert, doch der Link öffnet sich nur auf diesem Computer: Diese Datei kennt die Webadresse des Essays nicht.'
The figure is still working. Copy the link once it has finished.: Die Abbildung rechnet noch. Kopieren Sie den Link, wenn sie fertig ist.
Your changes are waiting for Python. Copy the link once they appear.: Ihre Änderungen warten auf Python. Kopieren Sie den Link, sobald sie erscheinen.
This figure now holds too much to fit in a link.: Diese Abbildung enthält jetzt zu viel für einen Link.
Link copied.: Link kopiert.
That part is still on its way. You will be taken there.: Dieser Teil wird noch geladen. Sie gelangen gleich dorthin.
That link points to no place in this essay.: Der Link führt zu keiner Stelle in diesem Essay.
Starting Python: Python wird gestartet
Your changes will follow.: Ihre Änderungen folgen.
Data saving is on. The figures need Python ({n} MB) to answer your touch.: Der Datensparmodus ist an. Die Abbildungen brauchen Python ({n} MB), um zu reagieren.
Load Python: Python laden
Python is not running, so the figures cannot answer.: Python läuft nicht, daher können die Abbildungen nicht reagieren.
Try again: Erneut versuchen
Loading this figure’s files: Die Dateien dieser Abbildung werden geladen
A figure needs a file before it can answer.: Einer Abbildung fehlt noch eine Datei.
That figure met an error, and has kept its last state.: In dieser Abbildung trat ein Fehler auf; sie behält ihren letzten Zustand.
This figure has done it already. Start again to earn it.: In dieser Abbildung ist es schon erreicht. Beginnen Sie neu, damit es zählt.
That was the answer. To earn it, press Start and do it yourself.: Das war die Lösung. Damit es zählt, drücken Sie Beginnen und machen Sie es selbst.
Start again: Neu beginnen
Exercise done.: Aufgabe gelöst.
The outcome is under the figure.: Das Ergebnis steht unter der Abbildung.
Progress cleared.: Fortschritt gelöscht.
The {n} lamp is lit: Die Lampe {n} leuchtet
The {n} lamp is dark: Die Lampe {n} ist aus
over range: außerhalb der Skala
The meter reads {n}: Das Messgerät zeigt {n}
'{point}, at {x}, {y}': '{point}, bei {x}; {y}'
Chart. Use the arrow keys to read its values.: Diagramm. Mit den Pfeiltasten lassen sich die Werte ablesen.
movable point: verschiebbarer Punkt
WebAssembly is turned off in this browser.: WebAssembly ist in diesem Browser abgeschaltet.
Its worker stopped unexpectedly.: Der Worker wurde unerwartet beendet.
Its worker could not be loaded.: Der Worker konnte nicht geladen werden.
It stopped answering.: Es kommt keine Antwort mehr.
Loading stalled.: Das Laden stockt.
One of its files arrived damaged.: Eine Datei kam beschädigt an.
It could not be downloaded.: Das Herunterladen schlug fehl.
If the essay was just updated, reload.: Falls der Essay gerade aktualisiert wurde, laden Sie die Seite neu.
One of its files is missing (error {n}).: Eine Datei fehlt (Fehler {n}).
This browser could not run its WebAssembly.: Dieser Browser konnte das WebAssembly nicht ausführen.
Theorem {n}: Satz {n}
Lemma {n}: Lemma {n}
Corollary {n}: Korollar {n}
Proposition {n}: Proposition {n}
Definition {n}: Definition {n}
Example {n}: Beispiel {n}
Table {n}: Tabelle {n}
Note: Hinweis
Tip: Tipp
Important: Wichtig
Warning: Warnung
Caution: Vorsicht
Proof: Beweis
PhD thesis: Dissertation
Master’s thesis: Masterarbeit
Technical report: Technischer Bericht
Thesis: Abschlussarbeit
Arrows move the pen; Home, End and Page keys go diagonally. Space lowers or lifts it.: Die Pfeiltasten bewegen den Stift; Pos1, Ende und die Bildtasten gehen diagonal. Die Leertaste senkt oder hebt ihn.
Arrows move. Space lowers or lifts the pen.: Pfeile bewegen. Die Leertaste senkt oder hebt den Stift.
drawing pad: Zeichenfläche
Side trip {n}: Abstecher {n}
"{n} min": "{n} Min."
End of side trip {n}: Ende von Abstecher {n}
Close it and read on: Schließen und weiterlesen
Route: Route
Back: Zurück
Next: Weiter
Leave: Verlassen
Finish: Abschließen
You have left the route.: Sie haben die Route verlassen.
That is the end of the route. The contents lead to all the rest.: Hier endet die Route. Das Inhaltsverzeichnis führt zu allem Übrigen.
