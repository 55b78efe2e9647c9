# Model-translated, and not yet checked by a native speaker.
“ ” ‘ ’: « » “ ”
'{name} et al.': '{name} et al.'
'{first} and {second}': '{first} y {second}'
Messages: Mensajes
Dismiss: Cerrar
Loading Python: Cargando Python
Not now: Ahora no
Note {n}: Nota {n}
More: Más
Copy link to figure {n} as it is now: Copiar el enlace a la figura {n} tal como está
Copy link: Copiar enlace
Restore original: Restaurar el original
This is still the author’s version. The one that you opened needs Python, and will follow.: Esta es aún la versión original. La que has abierto necesita Python y llegará enseguida.
Figure {n}: Figura {n}
'{n} of {all}': '{n} de {all}'
Link to this step: Enlace a este paso
Go to the figure: Ir a la figura
Link to this exercise: Enlace a este ejercicio
Exercise {n}: Ejercicio {n}
Done: Hecho
Continue: Continuar
Start: Empezar
Show me: Ver la solución
See the code of figure {n}: Ver el código de la figura {n}
Clear progress: Borrar el progreso
Guess first: Adivina primero
Check yourself: Compruébalo
Yes.: Sí.
Not this time.: Esta vez no.
Not quite.: No del todo.
'Answer:': 'Respuesta:'
Equation {n}: Ecuación {n}
Light up {part}: Resaltar {part}
Contents: Índice
From {title}: De {title}
Scroll for the next step: Desplázate para ver el siguiente paso
Where you are: Dónde estás
The figures here are stills. To use them takes a browser from 2023 or later, with scripts turned on.: Aquí las figuras son imágenes fijas. Para usarlas hace falta un navegador de 2023 o posterior, con los scripts activados.
References: Referencias
Cite this: Cómo citar
Download the essay as one file: Descargar el ensayo en un solo archivo
({n} MB). It works with no network.: ({n} MB). Funciona sin conexión.
Licences and notices: Licencias y avisos
Put a figure in your own page: Insertar una figura en tu página
Escape, then Tab, leaves it.: Escape, y luego Tab, para salir.
Back to yours: Volver a la tuya
Undo: Deshacer
Stop: Detener
To move this, slide sideways, or hold it a moment first.: Para moverlo, desliza hacia un lado o mantenlo pulsado un momento.
Copied.: Copiado.
Keep your finger on it.: Mantén el dedo encima.
Text to copy: Texto para copiar
'The browser would not copy this. Here it is to select:': 'El navegador no ha querido copiarlo. Aquí lo tienes para seleccionarlo:'
That link was cut off or changed, so its figure has not been changed.: Ese enlace está cortado o alterado, así que su figura no ha cambiado.
That link comes from a newer version of this essay, so its figure has not been changed.: Ese enlace viene de una versión más reciente de este ensayo, así que su figura no ha cambiado.
'Copied, but it opens only on this computer: this file does not know the essay’s web address.': 'Copiado, pero solo se abre en este equipo: este archivo no conoce la dirección web del ensayo.'
The figure is still working. Copy the link once it has finished.: La figura sigue calculando. Copia el enlace cuando termine.
Your changes are waiting for Python. Copy the link once they appear.: Tus cambios esperan a Python. Copia el enlace cuando aparezcan.
This figure now holds too much to fit in a link.: Esta figura contiene ya demasiado para caber en un enlace.
Link copied.: Enlace copiado.
That part is still on its way. You will be taken there.: Esa parte aún está en camino. Irás allí en cuanto llegue.
That link points to no place in this essay.: Ese enlace no lleva a ningún lugar de este ensayo.
Starting Python: Iniciando Python
Your changes will follow.: Tus cambios llegarán enseguida.
Data saving is on. The figures need Python ({n} MB) to answer your touch.: El ahorro de datos está activado. Las figuras necesitan Python ({n} MB) para responder.
Load Python: Cargar Python
Python is not running, so the figures cannot answer.: Python no está en marcha, así que las figuras no pueden responder.
Try again: Reintentar
Loading this figure’s files: Cargando los archivos de esta figura
A figure needs a file before it can answer.: A una figura le falta un archivo para responder.
That figure met an error, and has kept its last state.: Esa figura ha tenido un error y conserva su último estado.
This figure has done it already. Start again to earn it.: En esta figura ya está hecho. Empieza de nuevo para que cuente.
That was the answer. To earn it, press Start and do it yourself.: Esa era la solución. Para que cuente, pulsa Empezar y hazlo tú.
Start again: Empezar de nuevo
Exercise done.: Ejercicio hecho.
The outcome is under the figure.: El resultado está debajo de la figura.
Progress cleared.: Progreso borrado.
The {n} lamp is lit: La lámpara {n} está encendida
The {n} lamp is dark: La lámpara {n} está apagada
over range: fuera de escala
The meter reads {n}: El medidor marca {n}
'{point}, at {x}, {y}': '{point}, en {x}; {y}'
Chart. Use the arrow keys to read its values.: Gráfico. Use las teclas de flecha para leer sus valores.
movable point: punto móvil
WebAssembly is turned off in this browser.: WebAssembly está desactivado en este navegador.
Its worker stopped unexpectedly.: Su worker se detuvo inesperadamente.
Its worker could not be loaded.: No se pudo cargar su worker.
It stopped answering.: Dejó de responder.
Loading stalled.: La carga se ha atascado.
One of its files arrived damaged.: Uno de sus archivos llegó dañado.
It could not be downloaded.: No se pudo descargar.
If the essay was just updated, reload.: Si el ensayo acaba de actualizarse, recarga la página.
One of its files is missing (error {n}).: Falta uno de sus archivos (error {n}).
This browser could not run its WebAssembly.: Este navegador no pudo ejecutar su WebAssembly.
Theorem {n}: Teorema {n}
Lemma {n}: Lema {n}
Corollary {n}: Corolario {n}
Proposition {n}: Proposición {n}
Definition {n}: Definición {n}
Example {n}: Ejemplo {n}
Table {n}: Tabla {n}
Note: Nota
Tip: Consejo
Important: Importante
Warning: Advertencia
Caution: Precaución
Proof: Demostración
PhD thesis: Tesis doctoral
Master’s thesis: Tesis de máster
Technical report: Informe técnico
Thesis: Tesis
Arrows move the pen; Home, End and Page keys go diagonally. Space lowers or lifts it.: Las flechas mueven el lápiz; Inicio, Fin y las teclas de página van en diagonal. Espacio lo baja o lo levanta.
Arrows move. Space lowers or lifts the pen.: Las flechas mueven. Espacio baja o levanta el lápiz.
drawing pad: área de dibujo
Side trip {n}: Desvío {n}
"{n} min": "{n} min"
End of side trip {n}: Fin del desvío {n}
Close it and read on: Cerrar y seguir leyendo
Route: Ruta
Back: Atrás
Next: Seguir
Leave: Salir
Finish: Terminar
You have left the route.: Ha salido de la ruta.
That is the end of the route. The contents lead to all the rest.: Aquí termina la ruta. El índice lleva a todo lo demás.
