# Model-translated, and not yet checked by a native speaker.
“ ” ‘ ’: « » „ “
'{name} et al.': '{name} и др.'
'{first} and {second}': '{first} и {second}'
Messages: Сообщения
Dismiss: Закрыть
Loading Python: Загрузка Python
Not now: Не сейчас
Note {n}: Примечание {n}
More: Ещё
Copy link to figure {n} as it is now: Скопировать ссылку на рисунок {n} в текущем виде
Copy link: Скопировать ссылку
Restore original: Вернуть исходный
This is still the author’s version. The one that you opened needs Python, and will follow.: Это пока исходный вариант. Тому, что вы открыли, нужен Python; он скоро появится.
Figure {n}: Рисунок {n}
'{n} of {all}': '{n} из {all}'
Link to this step: Ссылка на этот шаг
Go to the figure: Перейти к рисунку
Link to this exercise: Ссылка на это упражнение
Exercise {n}: Упражнение {n}
Done: Готово
Continue: Продолжить
Start: Начать
Show me: Показать решение
See the code of figure {n}: Посмотреть код рисунка {n}
Clear progress: Сбросить прогресс
Guess first: Сначала угадайте
Check yourself: Проверьте себя
Yes.: Да.
Not this time.: Не в этот раз.
Not quite.: Не совсем.
'Answer:': 'Ответ:'
Equation {n}: Уравнение {n}
Light up {part}: 'Подсветить: {part}'
Contents: Содержание
From {title}: 'Источник: {title}'
Scroll for the next step: Прокрутите к следующему шагу
Where you are: Где вы находитесь
The figures here are stills. To use them takes a browser from 2023 or later, with scripts turned on.: Здесь рисунки неподвижны. Чтобы управлять ими, нужен браузер 2023 года или новее с включёнными скриптами.
References: Литература
Cite this: Как цитировать
Download the essay as one file: Скачать эссе одним файлом
({n} MB). It works with no network.: ({n} МБ). Он работает без сети.
Licences and notices: Лицензии и уведомления
Put a figure in your own page: Вставить рисунок на свою страницу
Escape, then Tab, leaves it.: Для выхода нажмите Escape, затем Tab.
Back to yours: Вернуться к своему
Undo: Отменить
Stop: Стоп
To move this, slide sideways, or hold it a moment first.: Чтобы сдвинуть, проведите вбок или сначала немного подержите.
Copied.: Скопировано.
Keep your finger on it.: Держите палец на кнопке.
Text to copy: Текст для копирования
'The browser would not copy this. Here it is to select:': 'Браузер не дал это скопировать. Выделите текст здесь:'
That link was cut off or changed, so its figure has not been changed.: Ссылка обрезана или изменена, поэтому рисунок остался прежним.
That link comes from a newer version of this essay, so its figure has not been changed.: Ссылка относится к более новой версии эссе, поэтому рисунок остался прежним.
'Copied, but it opens only on this computer: this file does not know the essay’s web address.': 'Скопировано, но ссылка откроется только на этом компьютере: файл не знает веб-адреса эссе.'
The figure is still working. Copy the link once it has finished.: Рисунок ещё считает. Скопируйте ссылку, когда он закончит.
Your changes are waiting for Python. Copy the link once they appear.: Ваши изменения ждут Python. Скопируйте ссылку, когда они появятся.
This figure now holds too much to fit in a link.: В этом рисунке теперь слишком много данных для ссылки.
Link copied.: Ссылка скопирована.
That part is still on its way. You will be taken there.: Эта часть ещё загружается. Вы скоро туда попадёте.
That link points to no place in this essay.: Эта ссылка никуда не ведёт в этом эссе.
Starting Python: Запуск Python
Your changes will follow.: Ваши изменения скоро появятся.
Data saving is on. The figures need Python ({n} MB) to answer your touch.: Включена экономия трафика. Чтобы рисунки отвечали, нужен Python ({n} МБ).
Load Python: Загрузить Python
Python is not running, so the figures cannot answer.: Python не запущен, поэтому рисунки не могут отвечать.
Try again: Повторить
Loading this figure’s files: Загрузка файлов этого рисунка
A figure needs a file before it can answer.: Рисунку не хватает файла.
That figure met an error, and has kept its last state.: В рисунке произошла ошибка; он сохранил последнее состояние.
This figure has done it already. Start again to earn it.: На этом рисунке всё уже сделано. Начните заново, чтобы получить зачёт.
That was the answer. To earn it, press Start and do it yourself.: Это было решение. Чтобы получить зачёт, нажмите «Начать» и сделайте всё сами.
Start again: Начать заново
Exercise done.: Упражнение выполнено.
The outcome is under the figure.: Результат — под рисунком.
Progress cleared.: Прогресс сброшен.
The {n} lamp is lit: Лампа {n} горит
The {n} lamp is dark: Лампа {n} не горит
over range: вне шкалы
The meter reads {n}: Прибор показывает {n}
'{point}, at {x}, {y}': '{point}, в точке {x}; {y}'
Chart. Use the arrow keys to read its values.: График. Значения можно просмотреть клавишами со стрелками.
movable point: подвижная точка
WebAssembly is turned off in this browser.: В этом браузере отключён WebAssembly.
Its worker stopped unexpectedly.: Рабочий поток неожиданно остановился.
Its worker could not be loaded.: Не удалось загрузить рабочий поток.
It stopped answering.: Он перестал отвечать.
Loading stalled.: Загрузка остановилась.
One of its files arrived damaged.: Один из файлов пришёл повреждённым.
It could not be downloaded.: Не удалось скачать.
If the essay was just updated, reload.: Если эссе только что обновили, перезагрузите страницу.
One of its files is missing (error {n}).: Одного из файлов нет (ошибка {n}).
This browser could not run its WebAssembly.: Этот браузер не смог запустить WebAssembly.
Theorem {n}: Теорема {n}
Lemma {n}: Лемма {n}
Corollary {n}: Следствие {n}
Proposition {n}: Утверждение {n}
Definition {n}: Определение {n}
Example {n}: Пример {n}
Table {n}: Таблица {n}
Note: Примечание
Tip: Совет
Important: Важно
Warning: Предупреждение
Caution: Осторожно
Proof: Доказательство
PhD thesis: Диссертация
Master’s thesis: Магистерская диссертация
Technical report: Технический отчёт
Thesis: Выпускная работа
Arrows move the pen; Home, End and Page keys go diagonally. Space lowers or lifts it.: Стрелки двигают перо; Home, End и клавиши Page — по диагонали. Пробел опускает или поднимает его.
Arrows move. Space lowers or lifts the pen.: Стрелки двигают. Пробел опускает или поднимает перо.
drawing pad: поле для рисования
Side trip {n}: Отступление {n}
"{n} min": "{n} мин"
End of side trip {n}: Конец отступления {n}
Close it and read on: Закрыть и читать дальше
Route: Маршрут
Back: Назад
Next: Далее
Leave: Выйти
Finish: Завершить
You have left the route.: Вы покинули маршрут.
That is the end of the route. The contents lead to all the rest.: Маршрут окончен. Всё остальное можно найти в содержании.
