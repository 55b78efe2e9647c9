# Model-translated, and not yet checked by a native speaker.
“ ” ‘ ’: „ ” « »
'{name} et al.': '{name} i in.'
'{first} and {second}': '{first} i {second}'
Messages: Komunikaty
Dismiss: Zamknij
Loading Python: Wczytywanie Pythona
Not now: Nie teraz
Note {n}: Przypis {n}
More: Więcej
Copy link to figure {n} as it is now: Kopiuj link do rysunku {n} w obecnym stanie
Copy link: Kopiuj link
Restore original: Przywróć oryginał
This is still the author’s version. The one that you opened needs Python, and will follow.: To wciąż wersja pierwotna. Ta z otwartego linku wymaga Pythona i zaraz się pojawi.
Figure {n}: Rysunek {n}
'{n} of {all}': '{n} z {all}'
Link to this step: Link do tego kroku
Go to the figure: Przejdź do rysunku
Link to this exercise: Link do tego ćwiczenia
Exercise {n}: Ćwiczenie {n}
Done: Gotowe
Continue: Dalej
Start: Zacznij
Show me: Pokaż rozwiązanie
See the code of figure {n}: Zobacz kod rysunku {n}
Clear progress: Wyczyść postępy
Guess first: Najpierw zgadnij
Check yourself: Sprawdź się
Yes.: Tak.
Not this time.: Nie tym razem.
Not quite.: Niezupełnie.
'Answer:': 'Odpowiedź:'
Equation {n}: Równanie {n}
Light up {part}: 'Podświetl: {part}'
Contents: Spis treści
From {title}: 'Źródło: {title}'
Scroll for the next step: Przewiń do następnego kroku
Where you are: Bieżące miejsce
The figures here are stills. To use them takes a browser from 2023 or later, with scripts turned on.: Rysunki są tu nieruchome. Aby z nich korzystać, potrzeba przeglądarki z 2023 roku lub nowszej, z włączonymi skryptami.
References: Bibliografia
Cite this: Jak cytować
Download the essay as one file: Pobierz esej jako jeden plik
({n} MB). It works with no network.: ({n} MB). Działa bez sieci.
Licences and notices: Licencje i noty prawne
Put a figure in your own page: Umieść rysunek na własnej stronie
Escape, then Tab, leaves it.: Aby wyjść, naciśnij Escape, a potem Tab.
Back to yours: Wróć do swojego
Undo: Cofnij
Stop: Zatrzymaj
To move this, slide sideways, or hold it a moment first.: Aby to poruszyć, przesuń palcem w bok albo najpierw chwilę przytrzymaj.
Copied.: Skopiowano.
Keep your finger on it.: Trzymaj na tym palec.
Text to copy: Tekst do skopiowania
'The browser would not copy this. Here it is to select:': 'Przeglądarka nie pozwoliła tego skopiować. Oto tekst do zaznaczenia:'
That link was cut off or changed, so its figure has not been changed.: Ten link został ucięty lub zmieniony, więc rysunek pozostał bez zmian.
That link comes from a newer version of this essay, so its figure has not been changed.: Ten link pochodzi z nowszej wersji eseju, więc rysunek pozostał bez zmian.
'Copied, but it opens only on this computer: this file does not know the essay’s web address.': 'Skopiowano, ale link otworzy się tylko na tym komputerze: ten plik nie zna adresu eseju w sieci.'
The figure is still working. Copy the link once it has finished.: Rysunek jeszcze liczy. Skopiuj link, gdy skończy.
Your changes are waiting for Python. Copy the link once they appear.: Twoje zmiany czekają na Pythona. Skopiuj link, gdy się pojawią.
This figure now holds too much to fit in a link.: Ten rysunek zawiera już zbyt wiele, by zmieścić się w linku.
Link copied.: Link skopiowany.
That part is still on its way. You will be taken there.: Ta część jeszcze się wczytuje. Zaraz tam przejdziesz.
That link points to no place in this essay.: Ten link nie prowadzi do żadnego miejsca w eseju.
Starting Python: Uruchamianie Pythona
Your changes will follow.: Twoje zmiany zaraz się pojawią.
Data saving is on. The figures need Python ({n} MB) to answer your touch.: Oszczędzanie danych jest włączone. Rysunki potrzebują Pythona ({n} MB), aby reagować.
Load Python: Wczytaj Pythona
Python is not running, so the figures cannot answer.: Python nie działa, więc rysunki nie mogą reagować.
Try again: Spróbuj ponownie
Loading this figure’s files: Wczytywanie plików tego rysunku
A figure needs a file before it can answer.: Rysunkowi brakuje jeszcze pliku.
That figure met an error, and has kept its last state.: W tym rysunku wystąpił błąd; zachował on ostatni stan.
This figure has done it already. Start again to earn it.: Na tym rysunku jest to już zrobione. Zacznij od nowa, aby zaliczyć.
That was the answer. To earn it, press Start and do it yourself.: To było rozwiązanie. Aby zaliczyć, naciśnij Zacznij i zrób to samodzielnie.
Start again: Zacznij od nowa
Exercise done.: Ćwiczenie wykonane.
The outcome is under the figure.: Wynik jest pod rysunkiem.
Progress cleared.: Postępy wyczyszczone.
The {n} lamp is lit: Lampka {n} świeci
The {n} lamp is dark: Lampka {n} nie świeci
over range: poza skalą
The meter reads {n}: Miernik wskazuje {n}
'{point}, at {x}, {y}': '{point}, w punkcie {x}; {y}'
Chart. Use the arrow keys to read its values.: Wykres. Wartości można odczytać klawiszami strzałek.
movable point: ruchomy punkt
WebAssembly is turned off in this browser.: WebAssembly jest wyłączone w tej przeglądarce.
Its worker stopped unexpectedly.: Wątek roboczy nieoczekiwanie się zatrzymał.
Its worker could not be loaded.: Nie udało się wczytać wątku roboczego.
It stopped answering.: Przestał odpowiadać.
Loading stalled.: Wczytywanie utknęło.
One of its files arrived damaged.: Jeden z plików dotarł uszkodzony.
It could not be downloaded.: Pobieranie się nie powiodło.
If the essay was just updated, reload.: Jeśli esej właśnie zaktualizowano, odśwież stronę.
One of its files is missing (error {n}).: Brakuje jednego z plików (błąd {n}).
This browser could not run its WebAssembly.: Ta przeglądarka nie zdołała uruchomić WebAssembly.
Theorem {n}: Twierdzenie {n}
Lemma {n}: Lemat {n}
Corollary {n}: Wniosek {n}
Proposition {n}: Stwierdzenie {n}
Definition {n}: Definicja {n}
Example {n}: Przykład {n}
Table {n}: Tabela {n}
Note: Uwaga
Tip: Wskazówka
Important: Ważne
Warning: Ostrzeżenie
Caution: Ostrożnie
Proof: Dowód
PhD thesis: Rozprawa doktorska
Master’s thesis: Praca magisterska
Technical report: Raport techniczny
Thesis: Praca dyplomowa
Arrows move the pen; Home, End and Page keys go diagonally. Space lowers or lifts it.: Strzałki przesuwają pióro; Home, End i klawisze Page działają po skosie. Spacja je opuszcza lub podnosi.
Arrows move. Space lowers or lifts the pen.: Strzałki przesuwają. Spacja opuszcza lub podnosi pióro.
drawing pad: pole do rysowania
Side trip {n}: Dygresja {n}
"{n} min": "{n} min"
End of side trip {n}: Koniec dygresji {n}
Close it and read on: Zamknij i czytaj dalej
Route: Trasa
Back: Wstecz
Next: Dalej
Leave: Wyjdź
Finish: Zakończ
You have left the route.: Opuszczono trasę.
That is the end of the route. The contents lead to all the rest.: To koniec trasy. Spis treści prowadzi do całej reszty.
