# Model-translated, and not yet checked by a native speaker.
“ ” ‘ ’: « » „ “
'{name} et al.': '{name} та ін.'
'{first} and {second}': '{first} і {second}'
Messages: Повідомлення
Dismiss: Закрити
Loading Python: Завантаження Python
Not now: Не зараз
Note {n}: Примітка {n}
More: Більше
Copy link to figure {n} as it is now: Скопіювати посилання на рисунок {n} у поточному стані
Copy link: Скопіювати посилання
Restore original: Повернути початковий
This is still the author’s version. The one that you opened needs Python, and will follow.: Це поки що початковий варіант. Тому, який ви відкрили, потрібен Python; він незабаром з’явиться.
Figure {n}: Рисунок {n}
'{n} of {all}': '{n} з {all}'
Link to this step: Посилання на цей крок
Go to the figure: Перейти до рисунка
Link to this exercise: Посилання на цю вправу
Exercise {n}: Вправа {n}
Done: Виконано
Continue: Продовжити
Start: Почати
Show me: Показати розв’язок
See the code of figure {n}: Переглянути код рисунка {n}
Clear progress: Скинути поступ
Guess first: Спершу вгадайте
Check yourself: Перевірте себе
Yes.: Так.
Not this time.: Не цього разу.
Not quite.: Не зовсім.
'Answer:': 'Відповідь:'
Equation {n}: Рівняння {n}
Light up {part}: 'Підсвітити: {part}'
Contents: Зміст
From {title}: 'Джерело: {title}'
Scroll for the next step: Прокрутіть до наступного кроку
Where you are: Де ви зараз
The figures here are stills. To use them takes a browser from 2023 or later, with scripts turned on.: Тут рисунки нерухомі. Щоб керувати ними, потрібен браузер 2023 року або новіший з увімкненими скриптами.
References: Література
Cite this: Як цитувати
Download the essay as one file: Завантажити есей одним файлом
({n} MB). It works with no network.: ({n} МБ). Він працює без мережі.
Licences and notices: Ліцензії та повідомлення
Put a figure in your own page: Вставити рисунок на свою сторінку
Escape, then Tab, leaves it.: Щоб вийти, натисніть Escape, потім Tab.
Back to yours: Повернутися до свого
Undo: Скасувати
Stop: Зупинити
To move this, slide sideways, or hold it a moment first.: Щоб зрушити, проведіть убік або спершу трохи потримайте.
Copied.: Скопійовано.
Keep your finger on it.: Тримайте палець на кнопці.
Text to copy: Текст для копіювання
'The browser would not copy this. Here it is to select:': 'Браузер не дав це скопіювати. Виділіть текст тут:'
That link was cut off or changed, so its figure has not been changed.: Посилання обрізано або змінено, тому рисунок не змінився.
That link comes from a newer version of this essay, so its figure has not been changed.: Посилання походить із новішої версії есею, тому рисунок не змінився.
'Copied, but it opens only on this computer: this file does not know the essay’s web address.': 'Скопійовано, але посилання відкриється лише на цьому комп’ютері: файл не знає вебадреси есею.'
The figure is still working. Copy the link once it has finished.: Рисунок ще обчислює. Скопіюйте посилання, коли він завершить.
Your changes are waiting for Python. Copy the link once they appear.: Ваші зміни чекають на Python. Скопіюйте посилання, коли вони з’являться.
This figure now holds too much to fit in a link.: У цьому рисунку тепер забагато даних для посилання.
Link copied.: Посилання скопійовано.
That part is still on its way. You will be taken there.: Ця частина ще завантажується. Ви незабаром туди потрапите.
That link points to no place in this essay.: Це посилання нікуди не веде в цьому есеї.
Starting Python: Запуск Python
Your changes will follow.: Ваші зміни незабаром з’являться.
Data saving is on. The figures need Python ({n} MB) to answer your touch.: Увімкнено заощадження трафіку. Щоб рисунки відповідали, потрібен Python ({n} МБ).
Load Python: Завантажити Python
Python is not running, so the figures cannot answer.: Python не запущено, тому рисунки не можуть відповідати.
Try again: Спробувати ще раз
Loading this figure’s files: Завантаження файлів цього рисунка
A figure needs a file before it can answer.: Рисунку бракує файлу.
That figure met an error, and has kept its last state.: У рисунку сталася помилка; він зберіг останній стан.
This figure has done it already. Start again to earn it.: На цьому рисунку все вже зроблено. Почніть знову, щоб вправу зарахували.
That was the answer. To earn it, press Start and do it yourself.: Це був розв’язок. Щоб вправу зарахували, натисніть «Почати» і зробіть усе самі.
Start again: Почати знову
Exercise done.: Вправу виконано.
The outcome is under the figure.: Результат — під рисунком.
Progress cleared.: Поступ скинуто.
The {n} lamp is lit: Лампа {n} світиться
The {n} lamp is dark: Лампа {n} не світиться
over range: поза шкалою
The meter reads {n}: Прилад показує {n}
'{point}, at {x}, {y}': '{point}, у точці {x}; {y}'
Chart. Use the arrow keys to read its values.: Графік. Значення можна переглянути клавішами зі стрілками.
movable point: рухома точка
WebAssembly is turned off in this browser.: У цьому браузері вимкнено WebAssembly.
Its worker stopped unexpectedly.: Робочий потік несподівано зупинився.
Its worker could not be loaded.: Не вдалося завантажити робочий потік.
It stopped answering.: Він перестав відповідати.
Loading stalled.: Завантаження зупинилося.
One of its files arrived damaged.: Один із файлів надійшов пошкодженим.
It could not be downloaded.: Не вдалося завантажити.
If the essay was just updated, reload.: Якщо есей щойно оновили, перезавантажте сторінку.
One of its files is missing (error {n}).: Бракує одного з файлів (помилка {n}).
This browser could not run its WebAssembly.: Цей браузер не зміг запустити WebAssembly.
Theorem {n}: Теорема {n}
Lemma {n}: Лема {n}
Corollary {n}: Наслідок {n}
Proposition {n}: Твердження {n}
Definition {n}: Означення {n}
Example {n}: Приклад {n}
Table {n}: Таблиця {n}
Note: Примітка
Tip: Порада
Important: Важливо
Warning: Попередження
Caution: Обережно
Proof: Доведення
PhD thesis: Дисертація
Master’s thesis: Магістерська робота
Technical report: Технічний звіт
Thesis: Кваліфікаційна робота
Arrows move the pen; Home, End and Page keys go diagonally. Space lowers or lifts it.: Стрілки рухають перо; Home, End і клавіші Page — по діагоналі. Пробіл опускає або піднімає його.
Arrows move. Space lowers or lifts the pen.: Стрілки рухають. Пробіл опускає або піднімає перо.
drawing pad: поле для малювання
Side trip {n}: Відступ {n}
"{n} min": "{n} хв"
End of side trip {n}: Кінець відступу {n}
Close it and read on: Закрити й читати далі
Route: Маршрут
Back: Назад
Next: Далі
Leave: Вийти
Finish: Завершити
You have left the route.: Ви залишили маршрут.
That is the end of the route. The contents lead to all the rest.: Маршрут завершено. Усе інше можна знайти у змісті.
