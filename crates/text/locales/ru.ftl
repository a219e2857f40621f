boot-language-name = Русский
boot-unsupported = Для Fourfold нужны JavaScript и WebAssembly: Chrome 108, Firefox 121, Safari 16.4 или новее.
boot-crash-title = Что-то пошло не так
boot-crash = В Fourfold произошёл сбой. Твои партии сохранены и вернутся после перезагрузки.
boot-reload = Перезагрузить
boot-export = Экспорт моих партий
boot-unreachable-title = Нет связи
boot-unreachable = Не удалось загрузить Fourfold. Проверь подключение.
name-connect-four = Четыре в ряд
name-twenty48 = 2048
title-home = Fourfold: Четыре в ряд и 2048
title-page = { $page } · Fourfold
home-headline = Две классические игры ждут тебя
heading-review = { $game }: разбор
heading-replay = { $game }: просмотр
heading-drills = { $game }: тренировки
heading-analysis = { $game }: анализ
heading-live = { $game } с друзьями
heading-puzzle = Четыре в ряд: задача
heading-daily = 2048: игра дня
heading-calendar = Календарь
heading-past-games = Мои партии
heading-practice = Практика на сегодня
heading-learn = Обучение
heading-not-found = Страница не найдена
no-such-page = По этому адресу нет страницы.
go-to-the-games = К играм
menu = Меню
site-links = Страницы
settings = Настройки
open-or-import = Открыть или импортировать
move-to-device = Перенос на другое устройство
keyboard-shortcuts = Горячие клавиши
loading = Загрузка…
not-loaded = Не удалось загрузить. Проверь подключение.
retry = Повторить
close = Закрыть
dismiss = Скрыть
link = Ссылка
link-copied = Ссылка скопирована. Вставь её в любой чат.
copy-this-link = Скопируй эту ссылку
new-game = Заново
undo = Отменить
redo = Вернуть
hint = Подсказка
share = Поделиться
review = Разбор
result = Итог
play-again = Ещё раз
options = Опции
rules = Правила

engine-downloading = Загружаем движок, один раз: { $megabytes } МБ
engine-download = Загрузка
engine-unreachable = Не удалось загрузить движок. Проверь подключение.
engine-outdated = Вышла новая версия движка. Обнови страницу.
engine-stopped = Движок неожиданно остановился.
engine-data-damaged = Данные движка повредились при загрузке.
engine-illegal-game = По правилам такая партия невозможна.
engine-game-over = Игра окончена.
engine-unsupported = Для этой игры движок такого не умеет.

board = Поле
cell-empty = пусто
cell-disc =
    { $side ->
        [red] красная
       *[yellow] жёлтая
    }{ $winning ->
        [yes] , победная
       *[no] { "" }
    }
column-button = Столбец { $column }
column-button-valued = Столбец { $column }, { $value } { $detail }
value-win = Победа
value-loss = Пораж.
value-draw = Ничья
value-in = за { $moves }
value-estimated =
    { $leaning ->
        [poor] Плохо
        [good] Хорошо
       *[even] Равно
    }
value-estimate = оценка
said-took-back-column = Ход в столбец { $column } отменён.
said-column-full = Столбец { $column } заполнен.
said-dropped =
    { $side ->
        [red] Красные
       *[yellow] Жёлтые
    }: столбец { $column }, ряд { $row }.
said-empty-board =
    { $side ->
        [red] Поле пустое, начинают Красные.
       *[yellow] Поле пустое, начинают Жёлтые.
    }
slide-button =
    { $direction ->
        [left] Сдвинуть влево
        [up] Сдвинуть вверх
        [right] Сдвинуть вправо
       *[down] Сдвинуть вниз
    }
help-discs = Выбери столбец. Собери четыре в ряд.
help-tiles = Свайп или стрелки. Равные плитки сливаются.

replay = Просмотр
update = Обновить
update-ready = Готова новая версия.
how-to-play = Как играть
said-hint = Подсказка: { $hint }
status-you-win = Победа!
help-bring-back = Новая игра. «Прошлая игра» вернёт предыдущую.
way-back-own = Моя игра
way-back-replaced = Прошлая игра
way-back-result = Вернуть итог
help-restore-result = Отмена хода считается помощью. «Вернуть итог» это исправит.
way-back-other = Другая игра
way-back-daily = Игра дня

opponent = Соперник
opponent-here = Вдвоём
opponent-computer = Компьютер
match-score = Матч
match-draws =
    { $draws ->
        [one] { $draws } ничья
        [few] { $draws } ничьи
        [many] { $draws } ничьих
       *[other] { $draws } ничьих
    }
player-you = Ты
player-friend = Друг
player-colour =
    { $side ->
        [red] Красные
       *[yellow] Жёлтые
    }
level-name =
    { $level ->
        [rookie] Малыш
        [beginner] Новичок
        [casual] Любитель
        [club] Знаток
        [expert] Эксперт
       *[perfect] Гений
    }
character-name =
    { $level ->
        [rookie] Пип
        [beginner] Клевер
        [casual] Квак
        [club] Бруно
        [expert] Рыжик
       *[perfect] Филин
    }
level-line =
    { $level ->
        [rookie] Для детей. Свою четвёрку соберёт, а твою часто не закрывает.
        [beginner] Не строит планов, а твою четвёрку закрывает примерно через раз.
        [casual] Думает на ход вперёд и попадается на двойные угрозы.
        [club] Видит простые ловушки и ставит свои.
        [expert] Считает далеко и редко ошибается.
       *[perfect] Считает до конца и прикидывает, только если это слишком долго.
    }
whom-to-play = С кем хочешь сыграть?
ladder-results = Побед: { $wins } из { $games }
status-your-turn = Твой ход
status-friends-turn = Ход друга
status-thinking = { $name } думает
status-name-to-move = Ходит { $name }
status-colour-to-move =
    { $side ->
        [red] Ход Красных
       *[yellow] Ход Жёлтых
    }
status-you-are =
    { $side ->
        [red] Ты за Красных
       *[yellow] Ты за Жёлтых
    }
status-name-wins = Побеждает { $name }
status-friend-wins = Победа друга
status-colour-wins =
    { $side ->
        [red] Победа Красных
       *[yellow] Победа Жёлтых
    }
status-draw = Ничья
help-threat = Осторожно: три в ряд. Закрой столбец { $column }.
help-threats = Осторожно: четвёрка грозит в столбце { $others } или { $last }.
picture-hint-win = Здесь победа
picture-hint-block = Закрой здесь
picture-hint-try = Попробуй здесь
said-picture-hint = Подсказка: { $words }, столбец { $column }.
help-seeking-column = Ищем лучший столбец…
help-valuing-columns = Оцениваем столбцы…
help-estimate = Не хватило времени: ход выбран по оценке.
help-link-move = Сделай ход и отправь его ссылкой.
help-link-differs = Один ход не совпадает с твоей партией. Продолжишь — сохранятся обе.
try-opponent = Соперник: { $name }
result-you-beat = { $name } побеждён!
result-won =
    { $helped ->
        [yes] Четыре в ряд, с помощью.
       *[no] Четыре в ряд.
    }
result-lost = Причина — в разборе.
result-moves =
    { $moves ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] ходов
    }
result-quickest =
    { $moves ->
        [one] ход: самая быстрая победа
        [few] хода: самая быстрая победа
        [many] ходов: самая быстрая победа
       *[other] ходов: самая быстрая победа
    }
result-slower =
    { $moves ->
        [one] ход; рекорд — { $quickest }
        [few] хода; рекорд — { $quickest }
        [many] ходов; рекорд — { $quickest }
       *[other] ходов; рекорд — { $quickest }
    }
result-wins-of = { $wins } из { $games }
result-games-won = твои победы
result-board-full = Поле заполнено, а четвёрки ни у кого нет.
result-resigned = Партия окончена досрочно.

score = Счёт
best = Рекорд
best-assisted = Рекорд с помощью
clock = Часы
moves-made =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } ходов
    }
status-game-over = Игра окончена
status-won-and-over = Победа! Игра окончена
aim-tile = Собери { $tile }
aim-daily = Игра дня { $day }
aim-to-beat = Побей счёт: { $target }
aim-beaten = Счёт { $target } побит!
help-daily = В этот день у всех одинаковые плитки.
help-same-tiles = По этой ссылке у всех одни и те же плитки.
help-play-on = Сделай ход — и партия твоя. Прошлая сохранится.
help-seeking-move = Ищем лучший ход…
said-slide =
    { $direction ->
        [left] Влево
        [up] Вверх
        [right] Вправо
       *[down] Вниз
    }{ $merged ->
        [yes] , собрано: { $made }
       *[no] { "" }
    }; новая плитка { $tile }: ряд { $row }, столбец { $column }.
said-took-back-slide =
    { $direction ->
        [left] Ход влево отменён.
        [up] Ход вверх отменён.
        [right] Ход вправо отменён.
       *[down] Ход вниз отменён.
    }
said-nothing-slides = В эту сторону ничего не сдвинуть.
said-new-board = Новое поле.
said-points = Счёт: { $points }.
autoplay = Автоигра
feat-goal = Есть { $tile }!
feat-first-tile = Твоя первая плитка { $tile }!
feat-new-best = Новый рекорд!
feat-challenge = Счёт друга побит!
past-race =
    { $result ->
        [won] Победа в гонке
        [lost] Поражение в гонке
       *[drawn] Ничья в гонке
    }
past-race-with =
    { $result ->
        [won] Победа в гонке, соперник — { $name }
        [lost] Поражение в гонке, соперник — { $name }
       *[drawn] Ничья в гонке, соперник — { $name }
    }
result-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очков
    }
result-above-best =
    { $assisted ->
        [yes] На { $gap } выше рекорда с помощью
       *[no] На { $gap } выше старого рекорда
    }
result-below-best =
    { $assisted ->
        [yes] На { $gap } ниже рекорда с помощью
       *[no] На { $gap } ниже рекорда
    }
result-is-best =
    { $assisted ->
        [yes] Твой рекорд с помощью
       *[no] Твой лучший счёт
    }
result-given-tiles = Плитки заданы: рекорд не в счёт
result-place = № { $place }
result-of-games =
    { $assisted ->
        [yes] из { $games } в твоих играх с помощью
       *[no] из { $games } в твоих играх
    }
result-average = твой средний счёт
result-top-tile = Плитка
keep-going = Играть дальше
share-result = Поделиться итогом
same-tiles-again = Те же плитки
race = Гонка

standings = Таблица
standings-today = Игра дня
standings-today-and-week = Сегодня и за неделю
standings-week = Сумма за последние 7 дней
standing-own = { $name } (ты)
standing-assisted = с помощью
standing-so-far = пока
standings-remove = Убрать: { $name }
standings-removed = { $name } больше не в твоей таблице.

size = Размер
sounds = Звуки
invite-a-friend = Пригласить друга
open-in-analysis = Открыть в анализе
level = Уровень
who-starts = Кто начинает
starter-name =
    { $starter ->
        [you] Ты
        [computer] Компьютер
       *[turns] По очереди
    }
name-of-player =
    { $side ->
        [red] Кто за Красных
       *[yellow] Кто за Жёлтых
    }
warn-of-three = Предупреждать о трёх в ряд
show-column-values = Анализ: исход для каждого столбца
name-corrected = { $old } теперь { $new }, счёт сохраняется.
name-new-player = { $new } — другой игрок, со своим матчем.
name-someone-else = Нет, это другой игрок
name-same-person = Нет, тот же игрок
new-match = Новый матч
show-clock = Часы и счётчик ходов
daily-game = Игра дня
sprint = Спринт

rules-discs-aim = Игроки по очереди бросают фишки в столбцы. Побеждает тот, кто первым соберёт четыре в ряд: по горизонтали, вертикали или диагонали. Если поле заполнилось — ничья.
rules-discs-input = Нажми на столбец или на клавишу с его номером. Стрелки выбирают столбец, а Enter или пробел бросает фишку.
rules-discs-opponents = В параметрах выбери, с кем играть: с тем, кто рядом, с компьютером или с другом онлайн.
rules-tiles-moves = Каждый ход сдвигает все плитки до упора. Две одинаковые плитки при встрече сливаются в одну, и её число прибавляется к счёту. Затем появляется новая плитка: 2 или, один раз из десяти, 4.
rules-tiles-aim = Для победы собери плитку 2048 (на самых малых полях — поменьше), а потом, если хочешь, играй дальше. Игра окончена, когда ничего нельзя сдвинуть.
rules-tiles-input = Проводи пальцем или мышью либо нажимай стрелки, WASD или HJKL.
rules-tiles-assisted = Партия с отменой хода, подсказкой или автоигрой получает пометку «с помощью». Для таких партий рекорд отдельный.
rules-learn = Пройти урок

home-intro = Без регистрации и рекламы. Работает офлайн.
home-pitch-discs = Собери линию из четырёх фишек
home-pitch-tiles = Двигай плитки, складывай числа
home-play-alone = Играть одному
home-continue = Продолжить
home-unfinished =
    { $games ->
        [one] { $games } начатая партия
        [few] { $games } начатые партии
        [many] { $games } начатых партий
       *[other] { $games } начатых партий
    }
home-play-computer = С компьютером
home-play-friend = С другом рядом
home-play-far-away = С другом вдали
today = Сегодня
today-your-move = Твой ход
today-send-move = Отправь свой ход
today-link-game =
    С другом, { $moves ->
        [one] сделан { $moves } ход
        [few] сделано { $moves } хода
        [many] сделано { $moves } ходов
       *[other] сделано { $moves } ходов
    }
today-practice =
    { $done ->
        [0] Несколько коротких заданий
       *[other] Сделано { $done } из { $tasks }
    }
today-streak =
    Серия: { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дней
    }
today-open-calendar = Открыть календарь
today-no-streak = Начни серию с игры дня в 2048
today-tiles-new = Одни и те же плитки для всех
today-tiles-begun =
    Пока { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очков
    }
today-tiles-done =
    Готово: { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очков
    }{ $assisted ->
        [yes] , с помощью
       *[no] { "" }
    }
today-puzzle = Задача дня
today-puzzle-new = Найди ход в «Четыре в ряд»
today-puzzle-solved = Решена
risk-heading = Сбереги свои партии
risk-about = Браузер может стереть твои партии, если долго не заходить. Сохрани копию или установи Fourfold через меню браузера. На iPhone и iPad затем импортируй копию в приложение.
unreadable-export = Сохранить копию

link-cannot-be-opened = Эту ссылку не открыть. { $cause }.
storage-blocked =
    { $losing ->
        [yes] Браузер запрещает хранить данные: твои партии пропадут, когда ты закроешь страницу.
       *[no] База данных браузера не работает: партии в ней не сохраняются, а прежние нельзя показать.
    }
storage-full =
    { $losing ->
        [yes] Хранилище заполнено, новые ходы не сохраняются.
       *[no] Хранилище заполнено: новые ходы не сохраняются вместе с другими партиями, а скоро перестанут сохраняться совсем.
    } Сделай экспорт, удали часть старых партий и очисти корзину.
storage-no-settings = Браузер отказывается хранить настройки, поэтому их изменения не сохраняются.
storage-damaged =
    { $kind ->
        [setting] Запись настройки
        [best] Запись рекорда
        [game] Запись партии
        [moves] Запись партии
        [current] Запись партии
       *[other] Часть сохранённого прогресса
    } повреждена и не читается. Она оставлена как есть, изменения в ней не сохраняются.
storage-newer =
    { $kind ->
        [setting] Запись настройки
        [best] Запись рекорда
        [game] Запись партии
        [moves] Запись партии
        [current] Запись партии
       *[other] Часть сохранённого прогресса
    } создана в более новой версии и не читается. Она оставлена как есть, изменения в ней не сохраняются.
storage-export = Экспорт

input-not-a-move = Ход { $number } записан как «{ $found }», но это не ход
input-move-after-end = Ход { $number } сделан после конца партии
input-too-many-moves = В партии может быть не больше 1 000 000 ходов
input-two-values = В ссылке два разных значения для { $name }
input-wanted-number = В ссылке значение { $name } должно быть целым числом, а не «{ $found }»
input-wanted-seed = В ссылке значение { $name } должно быть целым числом от 0 до 18446744073709551615, а не «{ $found }»
input-wanted-date = В ссылке значение { $name } должно быть датой вида 2027-01-31, а не «{ $found }»
input-wanted-id = В ссылке значение { $name } должно быть кодом партии, а не «{ $found }»
input-wanted-one-of = В ссылке значение { $name } должно быть { $others } или { $last }, а не «{ $found }»
input-missing = Не хватает значения { $name }
input-unknown-name = «{ $name }» ничего не значит в ссылке на эту игру
input-no-game = В ссылке нет партии
input-unknown-game = Игры с названием «{ $name }» нет
input-cursor-past-end = Сыгранных ходов указано больше, чем записано

input-column-full = Ход { $number } сделан в столбец { $column }, но он заполнен
input-column-off-board = Ход { $number } сделан в столбец { $column }, но столбцов на поле всего { $columns }
input-column-zero = Ход { $number } сделан в столбец 0, но столбцы считаются с 1
input-not-a-column = Ход { $number } записан как «{ $found }», но это не столбец
input-number-among-letters = Ход { $number } записан числом { $found }, но столбцы в списке обозначены буквами
input-letter-among-numbers = Ход { $number } записан буквой { $found }, но столбцы в списке обозначены числами
input-wrong-row = Ход { $number } записан как { $stated }, но эта фишка упала бы на { $lands }
input-list-too-long = Это слишком длинно для партии в «Четыре в ряд»
input-word-in-list = «{ $found }» — не столбец. Укажи только ходы
input-score-in-list = «{ $found }» похоже на счёт. Укажи только ходы
input-discs-size-unreadable = Запиши размер как столбцы x ряды, например 7x6
input-discs-size-out-of-range = На поле бывает от 4 до 9 столбцов и от 4 до 7 рядов, а при 9 столбцах — не больше 6 рядов

input-move-changes-nothing =
    Ход { $number } — { $direction ->
        [left] влево
        [up] вверх
        [right] вправо
       *[down] вниз
    }, но он ничего не меняет
input-not-a-direction = Ход { $number } записан как «{ $found }», но ходы обозначаются буквами L, U, R и D
input-tiles-size = На поле от 2 до 6 столбцов и рядов, а размер пишется как 5 или 4x3
input-cell-count = Из такого числа клеток ({ $cells }) не выходит квадрат от 2×2 до 6×6. Запиши поле по рядам
input-not-a-tile = В ряду { $row }, столбце { $column } стоит { $value }, но плитки — это 2, 4, 8, 16 и так далее
input-tile-too-large = В ряду { $row }, столбце { $column } стоит { $value }, а столько не собрать ни в одной партии
input-no-tiles = На поле нет плиток
input-uneven-rows = В ряду { $row } клеток { $cells }, а в первом — { $first }. Пустую клетку обозначь нулём
input-not-a-cell = В ряду { $row } стоит «{ $found }», но это не плитка
input-board-too-long = Это слишком длинно для поля 2048
input-size-disagrees = Размер не совпадает с полем
input-score-too-large = Столько очков не набрать ни в одной партии
input-daily-has-own-tiles = У игры дня свой код плиток (seed) и своё поле
input-sprint-has-own-tiles = У спринта свой код плиток (seed) и своё поле
input-sprint-tile = Для спринта нужна плитка от 128, которую можно собрать на его поле
input-moves-twice = Ходы в ссылке указаны дважды
input-moves-without-seed = В ссылке есть ходы, но нет кода плиток (seed) для них
input-packed-damaged = Сжатые ходы в ссылке повреждены
input-packed-cut-short = Ссылка обрезана, и части ходов не хватает
input-scores-damaged = Результаты в ссылке повреждены или обрезаны. Попроси отправить её ещё раз
input-tiles-damaged = Список новых плиток повреждён

c4-side =
    { $side ->
        [red] Красные
       *[yellow] Жёлтые
    }
c4-forced-win =
    { $you ->
        [yes] { $moves ->
            [1] Ты можешь выиграть следующим ходом.
           *[other] У тебя верная победа за { $moves ->
                [one] { $moves } ход
                [few] { $moves } хода
                [many] { $moves } ходов
               *[other] { $moves } ходов
            }.
        }
       *[no] { $moves ->
            [1] { $side }: победа следующим ходом.
           *[other] { $side }: верная победа за { $moves ->
                [one] { $moves } ход
                [few] { $moves } хода
                [many] { $moves } ходов
               *[other] { $moves } ходов
            }.
        }
    }
c4-level = При лучшей игре будет ничья.
c4-hint-four = Столбец { $column } даёт четыре в ряд и победу.
c4-hint-blocks = Столбец { $column } закрывает угрозу.
c4-hint-blocks-one = Столбец { $column } закрывает одну угрозу, но в столбце { $other } есть ещё одна.
c4-hint-two-threats = Столбец { $column } создаёт две угрозы, а закрыть можно лишь одну.
c4-hint-threatens = Столбец { $column } грозит четвёркой и вынуждает закрыть столбец { $block }.
c4-hint-later-threat = Столбец { $column } готовит угрозу на будущее.
c4-hint-quickest = Столбец { $column } ведёт к победе быстрее всего.
c4-hint-level = Столбец { $column } сохраняет равенство.
c4-hint-longest = Столбец { $column } — самая упорная защита.
c4-hint-strongest = Столбец { $column } выглядит лучшим.
c4-hint-estimate = Это лишь оценка: на точный расчёт не хватило времени.

live-game-with = { $game }, соперник — { $name }
live-game-with-a-friend = { $game } с другом
live-invitation-open = Пока никого нет
live-waiting-for-friend = Ждём друга
live-not-sent = Ещё не отправлено
live-answer-wanted = Ждёт твоего ответа
live-see-result = Посмотри, чем всё кончилось
live-race-is-on = Гонка идёт

### Fetched on need

swipe-name =
    { $direction ->
        [L] Влево
        [U] Вверх
        [R] Вправо
       *[D] Вниз
    }
edge-name =
    { $wall ->
        [L] левый столбец
        [U] верхний ряд
        [R] правый столбец
       *[D] нижний ряд
    }
merit-only-move = «{ $way }» — единственный ход.
merit-leaves-corner =
    { $forced ->
        [yes] Лучше всего «{ $way }». Любой ход уводит { $tile } из угла.
       *[no] «{ $way }» уводит { $tile } из угла, но оставаться там опаснее.
    }
merit-avoids-end = «{ $way }» безопасно при любой плитке. Другой ход может стать последним.
merit-takes-corner = «{ $way }» ставит { $tile } в угол.
merit-merges = «{ $way }» сливает { $tile } и { $tile }.
merit-merges-in-corner = «{ $way }» сливает две плитки { $tile } и оставляет { $top } в углу.
merit-lines-up = «{ $way }» готовит слияние плиток { $tile }.
merit-lines-up-in-corner = «{ $way }» готовит слияние плиток { $tile } и оставляет { $top } в углу.
merit-locks-edge = «{ $way }» заполняет { $edge }, и он не уедет из угла.
merit-keeps-corner = «{ $way }» оставляет { $tile } в углу.
merit-safest = После хода «{ $way }» риск тупика наименьший.
swipe-rating =
    { $rating ->
        [advised] лучший
        [as-good] не хуже
        [worse] хуже
        [leaves-corner] теряет угол
       *[much-worse] куда хуже
    }
swipe-moves-nothing = нет хода
swipes-compared = Сравнение ходов
swipe-risk =
    { $percent ->
        [100] конец игры
       *[other] риск { $percent }%
    }
best-time = рекорд { $time }
feat-time = { $tile } за { $time }. Твой рекорд — { $best }.
feat-best-time = { $tile } за { $time } — твоё лучшее время.
said-autoplay = Идёт автоигра. Нажми любую клавишу, чтобы взять управление.
autoplay-play = Пуск
autoplay-pause = Пауза
autoplay-step = Шаг
autoplay-speed =
    { $speed ->
        [slow] Темп: медленно
        [steady] Темп: средне
        [fast] Темп: быстро
       *[flat-out] Темп: максимум
    }
autoplay-close = Закрыть автоигру
sprint-aim = Спринт до { $tile }
sprint-time = Время
sprint-tile = Какую плитку собрать
sprint-help = Время идёт с первого хода.
sprint-rules = Время идёт с первого хода, пока не собрана плитка, даже если страница скрыта. Отмены, подсказок и автоигры нет. Попытка попадает в «Мои партии», как только собрана плитка 128.
sprint-restart = Заново
sprint-again = Ещё раз
sprint-leave = Выйти из спринта
sprint-finished = Финиш!
sprint-made = { $tile } за { $time }
sprint-gap =
    { $way ->
        [ahead] На { $gap } быстрее рекорда
        [behind] На { $gap } медленнее рекорда
       *[level] Вровень с рекордом
    }
said-split = { $tile } за { $time }.
said-split-gap = { $tile } за { $time }. { $gap }.
sprint-first-time = Пока это твой рекорд
sprint-new-best = Рекорд улучшен на { $gap }
sprint-stuck = Тупик до { $tile }
sprint-given-up = Прервано до { $tile }
sprint-helped = В попытке была помощь, поэтому время не засчитано.
message-sprint = Спринт в 2048 на поле { $size }: у меня { $tile } за { $time }. Сможешь быстрее?

your-name = Твоё имя
standings-lead =
    { $you ->
        [yes] Ты впереди на { $gap }.
       *[no] { $name } впереди на { $gap }.
    }
standings-place = № { $place } из { $count }
challenge-won = Победа с отрывом { $gap }!
challenge-earlier-stands = В зачёте { $points }
challenge-tied = Ничья: очков поровну
challenge-lost = Поражение с разницей { $gap }
message-assisted = { $message } (с помощью)
message-so-far = Пока: { $message }
message-challenge =
    Плитки те же, что у меня. Побьёшь мой счёт — { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очков
    }?
message-daily = Fourfold, игра дня в 2048, { $day }
message-score =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очков
    }, старшая плитка { $tile }
message-streak =
    Серия: { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дней
    }

language = Язык
language-of-browser = Как в браузере
language-failed = Не удалось загрузить этот язык. Проверь подключение.
theme = Тема
theme-name =
    { $theme ->
        [light] Светлая
        [dark] Тёмная
       *[system] Системная
    }
animation-speed = Скорость анимации
animation-speed-name =
    { $speed ->
        [slow] Медленно
        [fast] Быстро
        [instant] Сразу
       *[normal] Обычно
    }
haptics = Вибрация
single-key-shortcuts = Команды одной клавишей
export-everything = Экспортировать всё
small-print = Твои партии хранятся на этом устройстве. Автор 2048 — Габриэле Чирулли. Connect Four — товарный знак Hasbro.

move-here-heading = На этом устройстве
move-here = Все твои партии и прогресс попадут в один файл. Здесь они тоже останутся.
move-send = Отправить файл
move-save = Сохранить файл
move-there-heading = На другом устройстве
move-there = Открой { $address } и выбери «Открыть или импортировать», затем «Импорт файла». Партии добавятся к тем, что там уже есть.

keys-digits = От 1 до 9
keys-drop-in-column = Бросить в этот столбец
keys-aim = Выбрать столбец
keys-enter = Enter, пробел
keys-drop = Бросить фишку
keys-arrows = Стрелки, WASD, HJKL
keys-slide = Сдвинуть
keys-restart = Начать спринт заново
keys-steps = ← →, Home, End
keys-step = Листать ходы
keys-escape = Esc
keys-back = Назад к партии
keys-everywhere = Везде
keys-undo = Ctrl или ⌘ + Z
keys-redo = Ctrl + Y, ⌘ + Shift + Z
keys-this-list = Этот список
keys-can-be-off = Буквы, цифры и ? можно отключить в настройках.

offline-fetch = Скачать всё для игры офлайн
offline-fetch-size = Скачать всё для игры офлайн ({ $megabytes } МБ)
offline-fetching = Скачиваем всё для игры офлайн…
offline-whole = Всё уже на устройстве и работает офлайн.
offline-failed = Скачалось не всё. Проверь подключение.
offline-impossible = По этому адресу браузер не может сохранить сайт для игры офлайн.

calendar-streak =
    { $days ->
        [0] Чтобы начать серию, сыграй сегодня в игру дня 2048. Прошлые дни тоже открыты.
        [1] В твоей серии игр дня пока { $days } день. Возвращайся завтра, чтобы её продолжить.
       *[other] Ты играешь в игру дня { $days ->
            [one] { $days } день
            [few] { $days } дня
            [many] { $days } дней
           *[other] { $days } дней
        } подряд.
    }
calendar-streak-open =
    В твоей серии { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дней
    }. Сыграй в сегодняшнюю игру дня 2048, чтобы её продолжить.
calendar-earlier = Предыдущий месяц
calendar-later = Следующий месяц
calendar-day =
    { $date }{ $played ->
        [yes] , партия в 2048 сыграна
       *[no] { "" }
    }{ $solved ->
        [yes] , задача решена
       *[no] { "" }
    }

past-show = Показать
past-tab-games = Партии
past-tab-records = Рекорды
past-tab-bin = Корзина
past-kept-here = Твои партии хранятся только на этом устройстве.
past-export = Экспорт в файл
past-filter-game = Игра
past-all-games = Все игры
past-filter-result = Итог
past-filter =
    { $only ->
        [unfinished] Начатые
        [finished] Сыгранные
        [won] Победы
       *[any] Любой итог
    }
past-none-found = Таких партий нет. Выбери другой фильтр.
past-show-more = Показать ещё
past-no-games = Партий пока нет
past-no-games-about = Здесь хранятся твои партии: их можно продолжить, просмотреть или разобрать.
past-play = Играть в «{ $game }»
past-resume = Продолжить
past-review = Разбор
past-replay = Просмотр
past-share = Поделиться
past-delete = Удалить
past-more = Ещё
past-select = Выбрать
past-delete-ticked =
    Удалить { $games ->
        [one] { $games } партию
        [few] { $games } партии
        [many] { $games } партий
       *[other] { $games } партий
    }
past-delete-all = Удалить все ({ $games })
past-damaged = Эта партия повреждена и не открывается. Она оставлена как есть.
past-deleted =
    { $games ->
        [1] Партия удалена.
       *[other] { $games ->
            [one] Удалена { $games } партия
            [few] Удалены { $games } партии
            [many] Удалено { $games } партий
           *[other] Удалено { $games } партий
        }.
    }
past-undo = Отменить
past-your-move = Твой ход

past-bin-empty = Корзина пуста
past-bin-about =
    Удалённую партию можно восстановить в течение { $days ->
        [one] { $days } дня
        [few] { $days } дней
        [many] { $days } дней
       *[other] { $days } дней
    }. В рекордах и серии она учитывается и после этого.
past-days-left =
    { $days ->
        [one] Остался { $days } день
        [few] Осталось { $days } дня
        [many] Осталось { $days } дней
       *[other] Осталось { $days } дней
    }
past-restore = Восстановить
past-restored = Восстановлено партий: { $games }.
past-not-restored =
    Не удалось восстановить { $games ->
        [one] { $games } партию, стёртую
        [few] { $games } партии, стёртые
        [many] { $games } партий, стёртых
       *[other] { $games } партий, стёртых
    } навсегда.
past-empty-bin = Очистить корзину
past-empty-bin-confirm =
    Стереть { $games ->
        [1] эту партию
       *[other] { $games ->
            [one] { $games } партию
            [few] { $games } партии
            [many] { $games } партий
           *[other] { $games } партий
        }
    }, чтобы освободить место? Отменить это нельзя.
past-keep-them = Отмена
past-erase = Стереть навсегда

unreadable-items =
    Не удаётся прочитать { $items ->
        [one] { $items } сохранённую запись
        [few] { $items } сохранённые записи
        [many] { $items } сохранённых записей
       *[other] { $items } сохранённых записей
    }. В экспорт попадёт копия всех данных как есть.
unreadable-clear = Стереть то, что не читается
unreadable-confirm = Сначала проверь, что экспорт сохранился. Стёртое вернуть нельзя.
unreadable-clear-for-good = Стереть навсегда

past-unfinished =
    Не окончена, { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } ходов
    }
past-drawn = Ничья
past-won-by =
    { $name }: победа за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } ходов
    }
past-against =
    { $result ->
        [won] Победа за { $moves ->
            [one] { $moves } ход
            [few] { $moves } хода
            [many] { $moves } ходов
           *[other] { $moves } ходов
        }, соперник — { $name }
        [lost] Поражение за { $moves ->
            [one] { $moves } ход
            [few] { $moves } хода
            [many] { $moves } ходов
           *[other] { $moves } ходов
        }, соперник — { $name }
       *[drawn] Ничья, соперник — { $name }
    }
past-against-friend =
    { $result ->
        [won] Победа за { $moves ->
            [one] { $moves } ход
            [few] { $moves } хода
            [many] { $moves } ходов
           *[other] { $moves } ходов
        }
        [lost] Поражение за { $moves ->
            [one] { $moves } ход
            [few] { $moves } хода
            [many] { $moves } ходов
           *[other] { $moves } ходов
        }
       *[drawn] Ничья
    }
past-two-players = Четыре в ряд { $size }, вдвоём
past-named-players = Четыре в ряд { $size }, { $red } и { $yellow }
past-computer = Четыре в ряд { $size }, соперник — { $name }
past-played-on = Четыре в ряд { $size }, соперник — { $name } с хода { $number }
past-with-friend = Четыре в ряд { $size }, с другом
past-with-name = Четыре в ряд { $size }, соперник — { $name }
past-helped = С помощью
past-one-helped = { $name }: с помощью
past-resigned = Окончена досрочно

past-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очков
    }{ $over ->
        [yes] { "" }
       *[no] , не окончена
    }
past-tiles = 2048, поле { $size }, старшая плитка { $tile }
past-daily = Игра дня { $day }
past-daily-again = Ещё попытка за { $day }
past-challenge =
    { $result ->
        [won] Вызов: счёт { $target } побит
        [drawn] Вызов: счёт { $target } повторён
        [lost] Вызов: счёт { $target } не побит
       *[open] Побей счёт { $target }
    }
past-assisted = С помощью

records-connect-four = Четыре в ряд { $size }
records-ladder = Против компьютера
records-two-players = Вдвоём
records-friends = С друзьями онлайн
records-played = Партии
records-won = Победы
records-lost = Поражения
records-red-won = Победы Красных
records-yellow-won = Победы Жёлтых
records-quickest-win = Самая быстрая победа
records-moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } ходов
    }
records-not-played = Партий пока нет
records-tally = Побед: { $won } · Ничьих: { $drawn } · Поражений: { $lost }
records-helped-wins =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
        [many] { $wins } побед
       *[other] { $wins } побед
    } с помощью
records-beaten = Побеждён
records-play = Играть
records-2048 =
    { $assisted ->
        [yes] 2048, поле { $size }, с помощью
       *[no] 2048, поле { $size }
    }
records-best-score = Рекорд
records-highest-tile = Старшая плитка
records-average = Средний счёт
records-no-tiles-yet = Доиграй партию до конца — и здесь появятся твой средний счёт, плитки и динамика.
records-play-2048 = Играть в 2048
records-reached =
    Плитки, собранные в { $games ->
        [one] { $games } оконченной партии
        [few] { $games } оконченных партиях
        [many] { $games } оконченных партиях
       *[other] { $games } оконченных партиях
    }
records-share = { $percent }%
records-trend-heading = Динамика
records-trend =
    { $way ->
        [up] Ты играешь всё лучше: средний счёт за { $games ->
            [one] { $games } последнюю партию
            [few] { $games } последние партии
            [many] { $games } последних партий
           *[other] { $games } последних партий
        } вырос с { $before } до { $latest }.
        [down] Средний счёт за { $games ->
            [one] { $games } последнюю партию
            [few] { $games } последние партии
            [many] { $games } последних партий
           *[other] { $games } последних партий
        } снизился с { $before } до { $latest }.
       *[level] Ты играешь ровно: средний счёт за { $games ->
            [one] { $games } последнюю партию
            [few] { $games } последние партии
            [many] { $games } последних партий
           *[other] { $games } последних партий
        } — { $latest }, а был { $before }.
    }
records-chart =
    Счёт в { $games ->
        [one] { $games } последней оконченной партии
        [few] { $games } последних оконченных партиях
        [many] { $games } последних оконченных партиях
       *[other] { $games } последних оконченных партиях
    }
records-chart-game = Партия
records-best-times = Твоё лучшее время для каждой плитки
records-sprints = Твои лучшие спринты

import-refused = { $cause }. Ничего не изменилось.
import-too-large = Этот экспорт больше 200 МБ, столько импортировать нельзя
import-cut-short = Это неполный экспорт Fourfold: он обрезан
import-not-json = Экспорт Fourfold повреждён: ошибка в строке { $line }, символ { $column }
import-wrong-field = Экспорт Fourfold повреждён: в строке { $line }, символ { $column }, данных нет или они не того вида
import-other-format = Это не экспорт Fourfold
import-newer = Этот экспорт сделан в более новой версии Fourfold. Обнови страницу и попробуй снова
import-bad-game = Партия { $number } в этом экспорте не читается. { $cause }
import-damaged-game = У партии { $number } в этом экспорте часть данных отсутствует или имеет неверный тип
import-bad-value = У партии { $number } в этом экспорте невозможное значение { $name }: «{ $found }»
import-two-values = У партии { $number } в этом экспорте два разных значения { $name }
import-impossible-date = У партии { $number } в этом экспорте невозможная дата
import-bad-record =
    { $kind ->
        [drill] У одной из тренировок в этом экспорте нет ответа или другой части
        [best] Один из рекордов в этом экспорте — не целое число
       *[other] Запись «{ $key }» в этом экспорте не читается
    }
import-blocked = Браузер запрещает хранить данные, поэтому импортировать некуда
import-full = Хранилище заполнено. Удали часть старых партий, очисти корзину и попробуй снова
import-nothing-new = Все партии из этого экспорта здесь уже есть.
import-only-records = Все партии из этого экспорта здесь уже есть. Добавлены его рекорды и прогресс.
import-games =
    Импортировано: { $games ->
        [one] { $games } партия
        [few] { $games } партии
        [many] { $games } партий
       *[other] { $games } партий
    }.
import-games-and-drills =
    Импортировано: { $games ->
        [one] { $games } партия
        [few] { $games } партии
        [many] { $games } партий
       *[other] { $games } партий
    } и { $drills ->
        [one] { $drills } тренировка
        [few] { $drills } тренировки
        [many] { $drills } тренировок
       *[other] { $drills } тренировок
    }.
import-erased =
    { $games ->
        [one] Пропущена { $games } партия, стёртая
        [few] Пропущены { $games } партии, стёртые
        [many] Пропущено { $games } партий, стёртых
       *[other] Пропущено { $games } партий, стёртых
    } тобой здесь.
import-restore-erased = Всё равно добавить
import-not-written =
    В конце импорта браузер отказался сохранить { $items ->
        [one] { $items } самую старую запись
        [few] { $items } самые старые записи
        [many] { $items } самых старых записей
       *[other] { $items } самых старых записей
    }. Не удаляй файл. Чтобы добавить остальное, удали часть партий, очисти корзину и повтори импорт.
import-unreadable =
    { $items ->
        [one] { $items } запись не прочиталась и осталась
        [few] { $items } записи не прочитались и остались
        [many] { $items } записей не прочитались и остались
       *[other] { $items } записей не прочитались и остались
    } в файле.

open-field = Вставь ссылку, ходы «Четыре в ряд» (4453), поле или запись партии либо перетащи сюда файл
open-button = Открыть
open-choose-file = Импорт файла
open-file-name = Из файла «{ $name }»
open-others =
    { $fit ->
        [yes] Это можно прочитать и так:
       *[no] { $readings ->
            [1] Зато можно открыть это:
           *[other] Зато можно открыть что-то из этого:
        }
    }
open-importing = Идёт импорт
open-problem = { $cause }.
open-discs =
    Четыре в ряд, { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } ходов
    }
open-discs-sized =
    Четыре в ряд, { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } ходов
    } на поле { $columns }×{ $rows }
open-to-move =
    { $side ->
        [red] Ход Красных
       *[yellow] Ход Жёлтых
    }
open-won =
    { $side ->
        [red] Красные победили
       *[yellow] Жёлтые победили
    }
open-drawn = Ничья
open-from-zero = Если считать столбцы с 0
open-from-drawing = Один из порядков ходов, ведущих к этому рисунку
open-sign-is =
    { $side ->
        [red] «{ $sign }» — красные
       *[yellow] «{ $sign }» — жёлтые
    }
open-upside-down = Если перевернуть рисунок
open-tiles-board =
    2048, поле { $size }{ $points ->
        [0] { "" }
       *[other] , { $points ->
            [one] { $points } очко
            [few] { $points } очка
            [many] { $points } очков
           *[other] { $points } очков
        }
    }
open-tiles-game =
    2048, { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } ходов
    }, { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очков
    }
open-exponents = Если считать числа степенями двойки: 1 — плитка 2, а 3 — плитка 8
open-given-tiles = Новые плитки заданы заранее, поэтому рекорд не засчитывается
open-page = Страница «{ $page }»
open-export =
    { $games ->
        [0] Экспорт Fourfold без партий
       *[other] Экспорт Fourfold: { $games ->
            [one] { $games } партия
            [few] { $games } партии
            [many] { $games } партий
           *[other] { $games } партий
        }
    }
open-export-merges = Он добавится к тому, что уже есть. Ничего не удалится
open-passed-over = Пропущено: «{ $part }»
open-passed-over-more =
    И ещё { $parts ->
        [one] { $parts } строка
        [few] { $parts } строки
        [many] { $parts } строк
       *[other] { $parts } строк
    }

open-nothing = Открывать нечего. Вставь ссылку, список ходов или поле
open-too-large = Здесь больше 20 МБ, столько открыть нельзя
open-unreadable-file = Не удалось прочитать этот файл
open-too-long = Это слишком длинно для поля или списка ходов и не похоже на ссылку, запись партии или экспорт
open-unknown-json = Это JSON, но не экспорт Fourfold и не сохранение из приложения 2048, которое Fourfold знает
open-no-moves = Здесь нет ни ходов, ни плиток
open-several-games =
    { $games ->
        [2] Здесь две партии, по одной в строке. Открой их по очереди
       *[other] Здесь { $games ->
            [one] { $games } партия
            [few] { $games } партии
            [many] { $games } партий
           *[other] { $games } партий
        }, по одной в строке. Открой их по очереди
    }
open-gaps = Здесь есть пустые клетки, значит, это не список ходов, но и целого поля из этих рядов не выходит
open-numbering = Ходы пронумерованы, но на месте номера { $expected } стоит «{ $found }»
open-uneven-row = В строке { $row } списка не хватает хода или есть лишний
open-no-number = Ходы пронумерованы, но номер { $expected } пропущен
open-out-of-turn = Ход { $number } делает «{ $mover }», но игроки должны ходить по очереди
open-third-mover = Ход { $number } делает «{ $mover }», но очередь за игроком «{ $expected }»
open-ragged-drawing =
    В ряду { $row } на рисунке — { $cells ->
        [one] { $cells } клетка
        [few] { $cells } клетки
        [many] { $cells } клеток
       *[other] { $cells } клеток
    }, а в остальных по { $usual }
open-not-a-disc = В ряду { $row } на рисунке стоит «{ $found }», но это не фишка игрока и не пустая клетка
open-drawing-size = Размер рисунка — { $columns }×{ $rows }, но на поле бывает от 4 до 9 столбцов и от 4 до 7 рядов, а при 9 столбцах — не больше 6 рядов
open-broken-game-state = Это неполный gameState из 2048. Скопируй его целиком, от первой фигурной скобки до последней
open-broken-final-board = Это неполный экспорт из 2048 от andstatus. Скопируй его целиком, от первой фигурной скобки до последней
open-replay-digit = В записи 2048verse не может быть «{ $found }». Открой файл в том виде и под тем именем, как его сохранил 2048verse
open-replay-cut-short = Эта запись 2048verse обрезана
open-replay-tile = Новая плитка № { $number } в записи 2048verse должна быть 2 или 4 на пустой клетке

diagram-floating = Фишка в столбце { $column } висит в воздухе: под ней пустая клетка
diagram-too-many =
    { $side ->
        [red] У Красных слишком много фишек: { $discs }, а у Жёлтых { $others }. Игроки ходят по очереди
       *[yellow] У Жёлтых слишком много фишек: { $discs }, а у Красных { $others }. Игроки ходят по очереди
    }
diagram-other-began =
    { $side ->
        [red] У Красных на одну фишку больше, значит, начинали они
       *[yellow] У Жёлтых на одну фишку больше, значит, начинали они
    }
diagram-both-have-four = Четвёрки есть у обоих игроков, но партия кончается на первой
diagram-won-earlier =
    { $side ->
        [red] Красные собрали четвёрку ещё до последней фишки, так что партия кончилась бы раньше
       *[yellow] Жёлтые собрали четвёрку ещё до последней фишки, так что партия кончилась бы раньше
    }
diagram-no-order = Если ходить по очереди, фишки так не лягут
diagram-gave-up =
    За { $positions ->
        [one] { $positions } попытку
        [few] { $positions } попытки
        [many] { $positions } попыток
       *[other] { $positions } попыток
    } порядок ходов для этого поля не нашёлся, хотя он может существовать

study-side =
    { $side ->
        [red] Красные
       *[yellow] Жёлтые
    }
study-drop =
    { $side ->
        [red] Красные, столбец { $column }
       *[yellow] Жёлтые, столбец { $column }
    }
study-column = столбец { $column }
study-direction =
    { $direction ->
        [L] Влево
        [U] Вверх
        [R] Вправо
       *[D] Вниз
    }
study-four-made =
    { $side ->
        [red] Красные победили.
       *[yellow] Жёлтые победили.
    }
study-board-full = Поле заполнено: ничья.
study-no-move-left = Ходов больше нет.
study-find-column =
    { $side ->
        [red] Найди для Красных столбец получше.
       *[yellow] Найди для Жёлтых столбец получше.
    }
study-find-direction = Найди направление получше.
study-move = Ход { $number }: { $name }
study-moves = Ходы
study-start = Начало
study-previous = Назад
study-next = Вперёд
study-end = Конец
study-thinking = Считаем ходы…
study-try-again = Ещё раз
study-analyse = Анализ
study-lesson = Урок: { $idea }
study-go-to-game = К игре

connect-four-idea =
    { $idea ->
        [four] Четвёрка: атака и защита
        [centre] Центр
        [double-threat] Две угрозы сразу
        [under] Клетка, под которую не ходят
        [stacked] Угроза над угрозой
        [forcing] Серии угроз
        [parity] Чётные и нечётные ряды
       *[opening] Первые ходы
    }
twenty48-idea =
    { $idea ->
        [merging] Слияние
        [corner] Угол
        [three-directions] Три направления
        [locked-row] Запертый ряд
        [chain] Цепочка
        [buried] Зажатая плитка
        [corner-back] Как вернуть угол
       *[finish] От 1024 до 2048
    }

review-no-game = Нажми «Разбор» в игре или в списке своих партий.
review-no-moves = В этой партии ещё нет ходов, разбирать нечего.
review-waiting = Проверяем каждый ход…
review-judging = Оценка ходов
review-the-start = Начало
review-show-line = Показать вариант
review-try-others = Другие ходы
review-back = Назад к партии
review-retry-heading = Ход { $number } ещё раз
review-key-moments = Ключевые моменты
review-turning-point = Перелом
review-drills =
    Пройти { $count ->
        [one] { $count } тренировку
        [few] { $count } тренировки
        [many] { $count } тренировок
       *[other] { $count } тренировок
    }
review-move = Ход
review-move-of = Ход { $number } из { $moves }.
story-play-out = Разыграть
viewer-analysis = Анализ
viewer-play = Пуск
viewer-pause = Пауза
viewer-speed = Скорость
viewer-speed-name =
    { $speed ->
        [slow] Низкая
        [normal] Обычная
        [fast] Высокая
       *[fastest] Макс.
    }
viewer-speed-now = Скорость: { $speed }
viewer-score = Счёт: { $score }.
viewer-time =
    { $exact ->
        [yes] Время: { $time }.
       *[no] Время: около { $time }.
    }
viewer-error = Сыграно: { $played }. Лучше: { $better }.
viewer-good-move = Сыграно: { $played }, хороший ход.
viewer-find-better = Найти ход лучше
explorer-caption =
    { $games ->
        [one] Твои ходы здесь в { $games } недавней партии
        [few] Твои ходы здесь в { $games } недавних партиях
        [many] Твои ходы здесь в { $games } недавних партиях
       *[other] Твои ходы здесь в { $games } недавней партии
    }
explorer-move = Столбец
explorer-value = При лучшей игре
explorer-chosen = Выбран
explorer-won = Побед
explorer-drawn = Ничьих
explorer-lost = Пораж.

exercise-right = Верный ход
exercise-go-on = Теперь найди следующий.
exercise-wrong = Не тот ход
exercise-checking = Считаем, что будет дальше…
exercise-shown = Ответ показан
exercise-answer-was = Нужный ход: { $name }.
exercise-show-answer = Показать ответ
exercise-try-alone = Теперь ты
exercise-hint-cells = Посмотри на отмеченные клетки.
exercise-hint-move = Сделай ход: { $name }.
drill-in-the-game = В партии: { $sentence }
drill-returns =
    Эта тренировка вернётся через { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дней
    }.
drill-solved = Эта тренировка пройдена окончательно.
drills-none = Тренировок пока нет. Они получаются из твоих ошибок в разобранных партиях.
practice-heading = { $number } из { $tasks }: { $title }
practice-drill = Из твоей партии
practice-puzzle = Задача
practice-finish = Завершить
practice-finished =
    { $daily ->
        [yes] На сегодня всё
       *[no] Раунд окончен
    }
practice-result = С первой попытки: { $unaided } из { $tasks }.
practice-past-lessons = Тренировок пока нет. Попробуй эндшпиль.
practice-tomorrow = Завтра будет новый раунд.
practice-play = Играть: { $game }

analysis-damaged-link = Эту ссылку не открыть. Варианты в ней не подходят к партии.
analysis-edit = Изменить
analysis-play-on = Доиграть
analysis-open = Импорт
analysis-lines = Варианты
analysis-main-line = Главный вариант
analysis-branch = С хода { $number }: { $moves }
analysis-promote = Сделать вариант главным
analysis-cut = Удалить с этого хода
analysis-deleted = Ходы удалены.
analysis-replaced = Эта позиция заменила другую.
analysis-bring-back = Вернуть
analysis-most-branches = Больше вариантов в партии быть не может, предел: { $most }. Удали один, чтобы освободить место.
analysis-save = Сохранить в «Мои партии»
analysis-saved = Сохранено в «Мои партии».
analysis-play-on-title = Доиграть с компьютером
analysis-your-side = Твой цвет
analysis-level = Уровень
analysis-start-game = Начать
analysis-by-hand = Ставить новые плитки вручную
analysis-place-tile = Нажми на клетку, где появилась новая плитка.
analysis-new-tile = Новая плитка
editor-damaged-link = Эту ссылку не открыть. Позиция в ней не подходит ни к одной доске.

editor-cells = Клетки
editor-disc =
    Столбец { $column }, ряд { $row }: { $disc ->
        [red] красная
        [yellow] жёлтая
       *[empty] пусто
    }
editor-tile =
    Ряд { $row }, столбец { $column }: { $empty ->
        [yes] пусто
       *[no] { $tile }
    }
editor-place = Поставить
editor-erase = Стереть
editor-first = Кто начал
editor-size-name = { $columns }×{ $rows }
editor-to-move =
    { $side ->
        [red] Ход Красных.
       *[yellow] Ход Жёлтых.
    } Выбери цвет и нажимай на клетки.
editor-tiles-help = Выбери плитку и нажимай на клетки.
editor-impossible = { $why }.
editor-cancel = Отмена
editor-clear = Очистить
editor-done = Анализ

trial-heading = Собери отсюда { $tile }
trial-help = Сдаться или взять подсказку — это неудача.
trial-hinted = С подсказкой эта попытка считается неудачной.
trial-reached = Есть { $tile }!
trial-jammed = Ходов больше нет
trial-rate = Удачных попыток: { $successes } из { $tries }, это { $percent }%.
trial-engine-rate = У движка — { $percent }% из { $games }.
trial-give-up = Сдаться
trial-carry-on = Вернуть попытку
trial-goal = Цель
trial-back = Назад к анализу

c4-title-missed-four = Упущена четвёрка
c4-title-missed-block = Не закрыта угроза
c4-title-played-under = Ход под выигрышную клетку
c4-title-spent-threat = Угроза потрачена зря
c4-title-allowed =
    { $idea ->
        [double-threat] Допущена двойная угроза
        [stacked] Допущена угроза над угрозой
        [forcing] Допущена серия угроз
        [deep] Скрытая ловушка
       *[other] Допущена долгая угроза
    }
c4-title-missed-win =
    { $idea ->
        [double-threat] Упущена двойная угроза
        [stacked] Упущена угроза над угрозой
        [forcing] Упущена серия угроз
        [deep] Скрытая победа
       *[other] Упущена победа выжиданием
    }
c4-title-opening = Слабый ход в дебюте
c4-title-unexplained = Скрытая ошибка

c4-makes-four =
    { $you ->
        [yes] Ты ходишь в столбец { $column } и собираешь четвёрку.
       *[no] { $side } ходят в столбец { $column } и собирают четвёрку.
    }
c4-played-under =
    { $reader ->
        [side] Твоя фишка в столбце { $played } легла прямо под выигрышную клетку соперника. Теперь { $rival } ходят сверху и побеждают.
        [rival] { $side } пошли в столбец { $played }, прямо под твою выигрышную клетку. Теперь ты ходишь сверху и побеждаешь.
       *[neither] { $side } пошли в столбец { $played }, прямо под выигрышную клетку соперника. Теперь { $rival } ходят сверху и побеждают.
    }
c4-spent-threat =
    { $reader ->
        [side] Твоя фишка в столбце { $played } легла прямо под твою же выигрышную клетку. Теперь { $rival } могут пойти сверху и закрыть её.
        [rival] { $side } пошли в столбец { $played }, прямо под свою выигрышную клетку. Теперь ты можешь пойти сверху и закрыть её.
       *[neither] { $side } пошли в столбец { $played }, прямо под свою выигрышную клетку. Теперь { $rival } могут пойти сверху и закрыть её.
    }
c4-allowed-at-once =
    { $reader ->
        [side] { $rival } пошли в столбец { $played }, и теперь ты можешь поставить ловушку ходом в столбец { $first }.
        [rival] После твоего хода в столбец { $played } { $side } могут поставить ловушку ходом в столбец { $first }.
       *[neither] { $rival } пошли в столбец { $played }, и теперь { $side } могут поставить ловушку ходом в столбец { $first }.
    }
c4-allowed-forcing =
    { $reader ->
        [side] { $rival } пошли в столбец { $played }, и теперь ты можешь начать серию угроз со столбца { $first }. { $rival } вынуждены всё время защищаться.
        [rival] После твоего хода в столбец { $played } { $side } могут начать серию угроз со столбца { $first }. Тебе придётся всё время защищаться.
       *[neither] { $rival } пошли в столбец { $played }, и теперь { $side } могут начать серию угроз со столбца { $first }. { $rival } вынуждены всё время защищаться.
    }
c4-allowed-in-time =
    { $reader ->
        [side] { $rival } пошли в столбец { $played }, и теперь у тебя есть верная победа.
        [rival] После твоего хода в столбец { $played } { $side } получают верную победу.
       *[neither] { $rival } пошли в столбец { $played }, и теперь { $side } получают верную победу.
    }
c4-sets-trap = Этот ход ставит ловушку.
c4-starts-forcing =
    { $you ->
        [yes] Этот ход начинает серию угроз, и тебе придётся всё время защищаться.
       *[no] Этот ход начинает серию угроз, и { $side } вынуждены всё время защищаться.
    }
c4-best-line =
    При лучшей игре обеих сторон ловушка возникает через { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } ходов
    }.
c4-trap-double =
    { $reader ->
        [side] Тогда ты можешь собрать четвёрку в столбце { $left } или { $right }, а { $rival } закроют только одну.
        [rival] Тогда { $side } могут собрать четвёрку в столбце { $left } или { $right }, а ты закроешь только одну.
       *[neither] Тогда { $side } могут собрать четвёрку в столбце { $left } или { $right }, а { $rival } закроют только одну.
    }
c4-trap-stacked =
    { $reader ->
        [side] Тогда у тебя две выигрышные клетки в столбце { $column }, одна над другой. Если { $rival } закроют нижнюю, ты победишь на верхней.
        [rival] Тогда { $side } получают две выигрышные клетки в столбце { $column }, одну над другой. Если ты закроешь нижнюю, { $side } победят на верхней.
       *[neither] Тогда { $side } получают две выигрышные клетки в столбце { $column }, одну над другой. Если { $rival } закроют нижнюю, { $side } победят на верхней.
    }
c4-trap-no-safe-move =
    { $reader ->
        [side] Тогда ты соберёшь четвёрку в отмеченной клетке столбца { $column }, как только заполнится клетка ниже. { $rival } останутся без безопасных ходов и займут её сами.
        [rival] Тогда { $side } соберут четвёрку в отмеченной клетке столбца { $column }, как только заполнится клетка ниже. У тебя кончатся безопасные ходы, и её придётся занять.
       *[neither] Тогда { $side } соберут четвёрку в отмеченной клетке столбца { $column }, как только заполнится клетка ниже. { $rival } останутся без безопасных ходов и займут её сами.
    }
c4-own-row =
    { $odd ->
        [yes] Клетка на нечётной высоте, а когда поле заполняется, такие обычно достаются тому, кто ходил первым.
       *[no] Клетка на чётной высоте, а когда поле заполняется, такие обычно достаются тому, кто ходил вторым.
    }

c4-headline-won =
    { $you ->
        [yes] Твоя победа
       *[no] { $side } победили
    } за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } ходов
    }
c4-headline-drawn = Ничья
c4-headline-unfinished =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } ходов
    } без четвёрки
c4-card-decided =
    { $lost ->
        [yes] Лишняя ошибка: ход { $number }
       *[no] Что решило партию: ход { $number }
    }
c4-card-ending =
    { $ending ->
        [won] Как пришла победа
        [lost-from-start] Проиграно с самого начала
        [lost] Чем всё закончилось
        [drawn] Почему вышла ничья
       *[unfinished] Как стоит партия
    }
c4-card-habit = Привычка: например, ход { $number }
c4-card-best =
    { $you ->
        [yes] Твой лучший ход: ход { $number }
       *[no] { $side }: лучший ход — { $number }
    }
c4-caption-after = После столбца { $column }
c4-caption-reply = Столбец { $column }, затем { $reply }
c4-caption-on-top = Столбец { $column } и ответ сверху
c4-caption-later = Столбец { $column } и воображаемые ходы: { $moves }
c4-caption-move = После хода { $number }
c4-caption-end = Последняя позиция
c4-dots = Точки показывают, кому достанется клетка.
c4-plan-task =
    { $side ->
        [red] Ты за Красных.
       *[yellow] Ты за Жёлтых.
    } { $spares ->
        [yes] Отвечай сверху, а на клетку без точки — другой такой же.
       *[no] Отвечай на каждый ход сверху.
    }
c4-plan-left = Это не по плану. «Отменить» вернёт к нему.
c4-because = { $claim }: { $sight }.
c4-next-time = { $claim }; в следующий раз { $rule }.
c4-because-next-time = { $claim }: { $sight }; в следующий раз { $rule }.
c4-rule =
    { $rule ->
        [missed-block] перед каждым ходом ищи чужие тройки
        [missed-four] перед каждым ходом ищи выигрыш
        [under] сначала смотри на клетку выше
        [allowed-trap] следи за двойными угрозами соперника
        [missed-trap] ищи две угрозы сразу
        [wide] начинай ближе к центру
        [cut] занимай клетки, нужные чужим линиям
       *[wait] строй тройки, которые пока нельзя закрыть
    }
c4-played-ignores = Столбец { $column } оставляет угрозу без ответа
c4-played-opens = После столбца { $column } { $rival } могут пойти сверху
c4-played-allows = После столбца { $column } { $rival } идут в столбец { $reply }
c4-played-allows-run = Столбец { $column } допускает серию угроз
c4-played-allows-trap = После столбца { $column } { $rival } могут построить эту ловушку
c4-played-opens-four = Столбец { $column } открывает клетку выше
c4-played-allows-four = Столбец { $column } со временем проигрывает
c4-played-wide = Столбец { $column } слишком далёк от центра, и { $rival } успевают построить эту четвёрку.
c4-played-off-centre = Столбец { $column } слишком далёк от центра, где фишка входит в большее число четвёрок.
c4-better-in-time = При идеальной игре столбец { $column } выигрывает, например этой четвёркой
c4-played-loses =
    { $trap ->
        [yes] После столбца { $column } { $rival } могут построить эту ловушку.
       *[no] После столбца { $column } { $rival } могут собрать эту четвёрку.
    }
c4-played-wastes = После столбца { $column } { $rival } могут пойти сверху и закрыть эту четвёрку.
c4-played-too-deep =
    { $lost ->
        [yes] Столбец { $column } в итоге проигрывает.
       *[no] Столбец { $column } упускает победу.
    }
c4-better-achieves =
    { $result ->
        [four] А столбец { $column } выигрывает
        [trap] Столбец { $column } выигрывает этой ловушкой
        [run] Столбец { $column } выигрывает серией угроз
        [win] Столбец { $column } выигрывает
        [draw] Столбец { $column } ведёт к ничьей
        [safe] Столбец { $column } безопасен
        [lost] В теории проиграно с хода { $since }, но столбец { $column } упорнее
        [lost-already] В теории уже проиграно, но столбец { $column } упорнее
       *[longer] Столбец { $column } упорнее
    }
c4-better-how =
    { $how ->
        [first] { $claim }, занимая клетку первым
        [blocks] { $claim }, закрывая ту четвёрку
        [blocks-later] { $claim }, позже закрывая ту четвёрку
        [out-of-reach] { $claim }, оставляя кружок недоступным
        [more-fours] { $claim }: там фишка входит в большее число четвёрок
       *[threat] { $claim }, первым грозя этой четвёркой
    }
c4-sight-four-next =
    { $you ->
        [yes] ты можешь собрать четвёрку в кружке
       *[no] { $side } могут собрать четвёрку в кружке
    }
c4-sight-four-made = он сразу даёт эту четвёрку
c4-sight-double = оба кружка дают четвёрку, а закрыть можно лишь один
c4-sight-stacked = оба кружка дают четвёрку, и, закрыв один, открываешь другой
c4-sight-no-safe-move =
    { $you ->
        [yes] тебе придётся пойти под кружок и открыть эту четвёрку
       *[no] { $side } вынуждены пойти под кружок и открыть эту четвёрку
    }
c4-sight-plan =
    { $reader ->
        [side] { $spares ->
            [yes] дальше ты обычно ходишь в тот же столбец, пока { $rival } не пойдут под кружок, открыв эту четвёрку
           *[no] дальше ты всегда ходишь в тот же столбец, пока { $rival } не пойдут под кружок, открыв эту четвёрку
        }
        [rival] { $spares ->
            [yes] дальше { $side } обычно ходят в твой столбец, пока ты не пойдёшь под кружок, открыв эту четвёрку
           *[no] дальше { $side } всегда ходят в твой столбец, пока ты не пойдёшь под кружок, открыв эту четвёрку
        }
       *[neither] { $spares ->
            [yes] дальше { $side } обычно ходят в тот же столбец, пока { $rival } не пойдут под кружок, открыв эту четвёрку
           *[no] дальше { $side } всегда ходят в тот же столбец, пока { $rival } не пойдут под кружок, открыв эту четвёрку
        }
    }
c4-sight-taken = он закрывает четвёрку (линия), которую могли построить { $rival }
c4-sight-threat =
    { $now ->
        [yes] он грозит этой четвёркой и вынуждает её закрыть
       *[no] он приберегает эту четвёрку на потом
    }
c4-sight-too-deep = видно это гораздо позже
c4-finish-trap =
    { $you ->
        [yes] Твоя фишка в столбце { $column } не оставила выхода
       *[no] { $side } пошли в столбец { $column } и не оставили выхода
    }
c4-finish-left-open =
    { $you ->
        [yes] Твой ход в столбец { $column } упустил вот что
       *[no] { $side } пошли в столбец { $column } и не заметили вот чего
    }
c4-lost-from-start =
    { $started ->
        [yes] { $rival } ходили первыми, а первый при идеальной игре всегда выигрывает.
       *[no] На этой доске { $rival }, ходя вторыми, при идеальной игре всегда выигрывают.
    }
c4-defence-held =
    { $moves ->
        [one] Защита продержалась { $moves } ход
        [few] Защита продержалась { $moves } хода
        [many] Защита продержалась { $moves } ходов
       *[other] Защита продержалась { $moves } хода
    }
c4-no-error-proved = Решающую ошибку доказать не удалось.
c4-drawn-full = Доска заполнилась, а четвёрки так и нет.
c4-drawn-since =
    { $number ->
        [0] Никто ни разу не мог выиграть наверняка.
       *[other] После хода { $number } никто не мог выиграть наверняка.
    }
c4-unfinished = Четвёрки пока нет ни у кого.
c4-unfinished-unsolved = Пока рано говорить, кто может выиграть.
c4-habit-times =
    { $twice ->
        [yes] Дважды
       *[no] { $times ->
            [one] { $times } раз
            [few] { $times } раза
            [many] { $times } раз
           *[other] { $times } раза
        }
    }
c4-habit =
    { $slip ->
        [missed-block] { $often } угроза четвёрки (линия) осталась незакрытой. Перед каждым ходом проверяй, где соперник может собрать четвёрку.
        [missed-four] { $often } можно было собрать четвёрку (линия). Перед каждым ходом проверяй, не выигрывает ли одна фишка сразу.
        [under] { $often } фишка легла прямо под выигрышную клетку (линия). Перед ходом смотри на клетку выше.
        [allowed-trap] { $often } ход допустил ловушку (линии). Перед каждым ходом проверяй, где соперник может создать две угрозы сразу.
        [missed-trap] { $often } выигрышная ловушка (линии) осталась несыгранной. Ищи ход, который создаёт две угрозы или сначала вынуждает закрыться.
       *[wide] { $often } одна из первых фишек (крестик) легла слишком близко к краю. Начинай у центра: там фишка входит в большее число четвёрок.
    }
c4-best-trap =
    { $run ->
        [yes] Столбец { $column } начал выигрышную серию угроз
       *[no] Столбец { $column } поставил ловушку
    }
c4-best-kept =
    { $alone ->
        [yes] { $win ->
            [yes] Только столбец { $column } сохранял победу
           *[no] Только столбец { $column } спасал от поражения
        }
       *[no] { $win ->
            [yes] Столбец { $column } был одним из двух выигрышных ходов
           *[no] Столбец { $column } был одним из двух ходов, спасавших от поражения
        }
    }

c4-standing-won =
    { $you ->
        [yes] Победа за тобой.
       *[no] { $side } победили.
    }
c4-standing-drawn = Партия окончилась вничью.
c4-standing-forced =
    { $you ->
        [yes] У тебя есть верная победа.
       *[no] { $side } могут обеспечить себе победу.
    }
c4-standing-looks-even = На точный расчёт не хватило времени. По оценке, игра равная.
c4-standing-looks-ahead =
    На точный расчёт не хватило времени. По оценке, { $you ->
        [yes] ты
       *[no] { $side }
    } впереди.
c4-axis-title = У кого верная победа
c4-axis-side =
    { $you ->
        [yes] Ты
       *[no] { $side }
    }
c4-axis-draw = Ничья

c4-nudge-attack =
    { $idea ->
        [four] Ты можешь собрать четвёрку прямо сейчас.
        [centre] Брось фишку туда, где много возможных четвёрок.
        [double-threat] Поищи, как пригрозить четвёркой сразу в двух местах.
        [under] Заставь соперника пойти под твою выигрышную клетку.
        [stacked] Поищи две выигрышные клетки, одну над другой.
        [forcing] Создавай угрозу за угрозой, чтобы соперник только защищался.
        [parity] Нужна выигрышная клетка в подходящем ряду. Потом жди, пока у соперника кончатся безопасные ходы.
       *[opening] Поищи ход, который строит твои линии и портит чужие.
    }
c4-nudge-defend =
    { $idea ->
        [four] { $side } вот-вот соберут четвёрку.
        [double-threat] { $side } хотят пригрозить четвёркой сразу в двух местах.
        [stacked] { $side } готовят две выигрышные клетки, одну над другой.
        [forcing] { $side } хотят начать серию угроз, и тебе придётся только защищаться.
        [parity] { $side } ждут, когда у тебя кончатся безопасные ходы. Посчитай, кому достанется каждый ряд.
       *[under] Посмотри на клетку над каждым ходом. Кому она даст четвёрку?
    }
c4-merit-stays-clear = После хода в столбец { $column } { $rival } не достанут до своей выигрышной клетки.
c4-merit-keeps-threat = После хода в столбец { $column } до твоей выигрышной клетки не достать, и её пока не закрыть.
c4-merit-wins = Столбец { $column } ведёт к победе.
c4-merit-lasts = После хода в столбец { $column } { $rival } не выиграют быстро, и ты продержишься дольше.
c4-merit-holds = После хода в столбец { $column } { $rival } не могут обеспечить себе победу.
c4-merit-book = Столбец { $column } — хороший дебютный ход.
c4-objection-reply =
    { $blocks ->
        [yes] { $rival } закрывают угрозу в столбце { $column }.
       *[no] { $rival } отвечают ходом в столбец { $column }.
    }
c4-objection-win =
    { $kept ->
        [yes] Победить ещё можно, но был путь быстрее.
       *[no] Теперь верной победы у тебя нет.
    }
c4-objection-few-fours = Возможных четвёрок у фишки в столбце { $played } всего { $few }, а в другом столбце больше.
c4-objection-not-in-book = Столбец { $played } здесь не входит в число хороших дебютных ходов.
c4-objection-weaker = Есть ход сильнее, чем в столбец { $played }.

puzzle-no-such-number = Такой задачи нет. Их номера — от 1 до { $last }
puzzle-none-of-theme = Задач такого вида нет
puzzle-not-yet = Этот день ещё не настал, и его задача пока секрет
puzzle-link-fault = { $cause }.
puzzle-today = Задача дня
puzzle-of-day = Задача за { $date }
puzzle-numbered = Задача { $number }
puzzle-task-win =
    { $side } начинают и выигрывают за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } ходов
    }.
puzzle-task-hold = Ходят { $side }. Спасает только один ход.
puzzle-won-by =
    { $idea ->
        [double-threat] Идея — двойная угроза: четвёрку можно собрать в двух местах, а { $rival } закроют только одно.
        [stacked] Идея — угроза над угрозой: { $rival } закрывают нижнюю клетку, а ты побеждаешь на верхней.
        [forcing] Идея — серия угроз: { $rival } вынуждены защищаться, пока ты готовишь ловушку.
        [parity] Идея — чётные и нечётные ряды: твоя выигрышная клетка в нужном ряду, и { $rival } первыми остаются без безопасных ходов.
       *[under] Идея — клетка, под которую не ходят: { $rival } остаются без других ходов.
    }
puzzle-held-off =
    { $idea ->
        [double-threat] Опасность была в двойной угрозе: { $rival } хотели пригрозить четвёркой сразу в двух местах.
        [stacked] Опасность была в угрозе над угрозой: { $rival } готовили две выигрышные клетки, одну над другой.
        [forcing] Опасность была в серии угроз: { $rival } хотели заставить тебя защищаться, пока готовят ловушку.
        [parity] Опасность была в чётных и нечётных рядах: { $rival } ждали, что у тебя раньше кончатся безопасные ходы.
       *[under] Опасность была в клетке, под которую не ходят: брось под неё фишку — и { $rival } соберут четвёрку.
    }
puzzle-next = Следующая задача
puzzle-already-solved = Эта задача у тебя уже решена.
puzzle-shared =
    { $unaided ->
        [yes] Задача Fourfold за { $date } решена с первой попытки! А ты сможешь?
       *[no] Задача Fourfold за { $date } решена! А ты сможешь?
    }

puzzle-rating-change =
    { $way ->
        [up] Твой рейтинг растёт на { $points }.
        [down] Твой рейтинг снижается на { $points }.
       *[level] Твой рейтинг не меняется.
    }
puzzle-your-rating = Твой рейтинг: { $rating }
puzzle-rating-title = Твой рейтинг в задачах
puzzle-figures =
    { $provisional ->
        [yes] Предварительный рейтинг: { $rating }. Решено: { $solved }. Эта задача: около { $puzzle }.
       *[no] Рейтинг: { $rating }. Решено: { $solved }. Эта задача: около { $puzzle }.
    }
puzzle-chart-title = Твой рейтинг после каждой задачи
puzzle-chart-counted = Задача
puzzle-ideas = Отработай одну идею
puzzle-idea-results =
    { $tried ->
        [0] Попыток пока нет
       *[other] { $unaided } из { $tried } с первой попытки{ $weakest ->
            [yes] : твоё слабое место
           *[no] { "" }
        }
    }
puzzle-rating-explained = Считается только первая попытка, а решение с подсказкой — наполовину. Рейтинг задачи примерный: он зависит от того, как часто её решают разные уровни компьютера.

flaw-title =
    { $flaw ->
        [risks-end] Риск проигрыша
        [leaves-corner] Уход из угла
        [misses-corner] Упущен угол
        [forces-swipe] Вынужденный плохой ход
        [risks-corner] Риск потерять угол
        [lifts-tile] Крупная плитка ушла с края
        [blocks-tile] Мелкая плитка мешает
        [buries-tile] Мелкая плитка зажата
        [misses-merge] Упущено слияние
        [splits-pair] Пара разделена
        [breaks-chain] Цепочка разорвана
        [loosens-edge] Край не заперт
        [risks-jam] Риск тупика
        [scatters] Крупные плитки разбросаны
        [crowds] На поле тесно
       *[none] Ход послабее
    }
flaw-risks-end =
    { $percent ->
        [100] Ход «{ $way }» заканчивает игру, какая бы плитка ни выпала.
       *[other] После хода «{ $way }» новая плитка заканчивает игру в { $percent }% случаев.
    }
flaw-leaves-corner =
    { $gap ->
        [yes] Ход «{ $way }» уводит { $tile } из угла, потому что { $edge } не заполнен.
       *[no] Ход «{ $way }» уводит { $tile } из угла, потому что { $edge } сдвигается: в нём сливаются две плитки.
    }
flaw-misses-corner = Ход «{ $way }» упускает шанс поставить в угол твою старшую плитку, { $tile }.
flaw-forces-swipe = После хода «{ $way }» в { $percent }% случаев останется только ход «{ $forbidden }», и плитки покинут { $edge }.
flaw-risks-corner = После хода «{ $way }» в { $percent }% случаев две следующие плитки заставят увести { $tile } из угла.
flaw-lifts-tile = После хода «{ $way }» плитка { $tile } покидает { $edge }, и её место может занять новая.
flaw-blocks-tile = После хода «{ $way }» мелкая плитка { $small } застревает за плиткой { $big }, и до неё трудно добраться.
flaw-buries-tile = После хода «{ $way }» мелкая плитка { $tile } зажата среди крупных, и слиться ей не с чем.
flaw-misses-merge = Ход «{ $way }» разделяет две плитки { $tile }, которые можно было слить.
flaw-splits-pair = После хода «{ $way }» плитки { $tile } стоят врозь, и одним ходом их не слить.
flaw-breaks-chain = После хода «{ $way }» плитка { $tile } стоит в стороне от { $double }, и они не сольются, когда { $tile } удвоится.
flaw-loosens-edge = После хода «{ $way }» { $edge } не заперт, и следующий ход вдоль него может стоить угла.
flaw-risks-jam =
    { $percent ->
        [100] После хода «{ $way }» тупик наступит в пределах { $tiles ->
            [one] { $tiles } хода
            [few] { $tiles } ходов
            [many] { $tiles } ходов
           *[other] { $tiles } ходов
        }, как ни играй.
       *[other] После хода «{ $way }» в { $percent }% случаев тупик наступит в пределах { $tiles ->
            [one] { $tiles } хода
            [few] { $tiles } ходов
            [many] { $tiles } ходов
           *[other] { $tiles } ходов
        }, как ни играй.
    }
flaw-scatters = После хода «{ $way }» самые крупные плитки разбросаны, и слить их трудно.
flaw-crowds =
    После хода «{ $way }» { $free ->
        [1] свободна всего одна клетка
       *[other] { $free ->
            [one] свободна всего { $free } клетка
            [few] свободны всего { $free } клетки
            [many] свободно всего { $free } клеток
           *[other] свободно всего { $free } клеток
        }
    }.
flaw-unseen = От хода «{ $way }» вреда сразу не видно, но риск тупика в будущем растёт.

good-move-title = Отличный ход
remedy = { $remedy ->
    [keeps-corner] Ход «{ $way }» оставляет { $tile } в углу, где плитка не мешает сливаться остальным.
    [takes-corner] Ход «{ $way }» ставит { $tile } в угол, где плитка не мешает сливаться остальным.
    [keeps-on-edge] После хода «{ $way }» плитка { $tile } не покидает { $edge } и остаётся вместе со старшей.
    [leaves-swipe] После хода «{ $way }» можно пойти «{ $next }», так что { $tile } может остаться в углу.
    [frees] Ход «{ $way }» даёт плитке { $tile } выход: её ещё можно слить и освободить клетку.
    [makes] Ход «{ $way }» сливает пару в { $tile } и освобождает клетку для новых плиток.
    [lines-up] Ход «{ $way }» ставит две плитки { $tile } в ряд: следующим ходом их можно слить и освободить клетку.
    [links] После хода «{ $way }» плитка { $tile } стоит рядом с { $double }, и ещё одна { $tile } может запустить цепочку слияний.
    [locks] После хода «{ $way }» { $edge } заполнен и стоит на месте, пока остальные плитки скользят мимо.
    [leaves-pair] После хода «{ $way }» две плитки { $tile } готовы слиться, и следующий ход может освободить место.
   *[leaves-opening] Ход «{ $way }» оставляет рядом с { $tile } пустую клетку, где может появиться такая же плитка.
}

outcome-ended = С такими плитками ходов больше нет.
outcome-corner-taken = Новая плитка может занять угол и не пустить туда { $tile }.
outcome-forced = С такой новой плиткой остаётся только ход «{ $forbidden }».
outcome-corner-lost = С такими плитками любой ход уводит { $tile } из угла.

nudge =
    { $habit ->
        [leaving-corner] Посмотри на старшую плитку. Какие ходы оставят её на месте?
        [staying-out-of-corner] Может ли старшая плитка попасть в угол?
        [forcing-swipes] Представь поле после хода. Останется ли у тебя безопасный ход?
        [loose-edge] Посмотри на край со старшей плиткой. Можно ли его заполнить?
        [burying-tiles] Следи за мелкими плитками рядом с крупными. Не дай их зажать.
        [breaking-chain] Держи крупные плитки рядом, по старшинству.
        [missing-merges] Найди две равные плитки, которые сольются сейчас или следующим ходом.
        [crowding] Поле почти заполнено. Какой ход оставит слияние на потом?
       *[none] Какой ход удержит крупные плитки вместе и освободит место?
    }

judged-on-standard-board = Ходы оцениваются только на поле 4×4. Но листать эту партию можно.
score-and-top-tile =
    { $score ->
        [one] { $score } очко
        [few] { $score } очка
        [many] { $score } очков
       *[other] { $score } очков
    }, старшая плитка { $tile }
card-error-title = { $over ->
    [yes] Что помешало собрать { $goal }: ход { $number }
   *[no] Самый поучительный ход: ход { $number }
}
card-caption-chance = «{ $way }»: шанс на { $goal } — ≈{ $percent }%
card-caption-line = { $more ->
    [0] «{ $way }» + новая плитка
    [one] «{ $way }» + { $more } ход
    [few] «{ $way }» + { $more } хода
    [many] «{ $way }» + { $more } ходов
   *[other] «{ $way }» + { $more } хода
}
card-caption-line-chance = { $more ->
    [one] «{ $way }»: ≈{ $percent }%, затем { $more } ход
    [few] «{ $way }»: ≈{ $percent }%, затем { $more } хода
    [many] «{ $way }»: ≈{ $percent }%, затем { $more } ходов
   *[other] «{ $way }»: ≈{ $percent }%, затем { $more } хода
}
card-caption-after = После «{ $way }»
card-caption-move = После хода { $number }
card-caption-last = { $over ->
    [yes] Поле в конце
   *[no] Поле сейчас
}
card-harm = { $flaw ->
    [risks-end] После хода «{ $way }» одна новая плитка (отмечена) может привести в тупик: места нет, сливать нечего.
    [leaves-corner] Ход «{ $way }» вывел { $tile } из угла, и угол может занять новая плитка.
    [misses-corner] После хода «{ $way }» плитка { $tile } стоит не в углу и мешает мелким.
    [forces-swipe] После хода «{ $way }» новая плитка (отмечена) может оставить только ход «{ $forced }», и { $tile } покинет { $edge }.
    [risks-corner] После хода «{ $way }» новая плитка (отмечена) может оставить только ходы, которые выводят { $tile } из угла.
    [lifts-tile] После хода «{ $way }» плитка { $tile } покинула { $edge }, и её место может занять новая.
    [stays-buried] После хода «{ $way }» плитка { $tile } всё ещё зажата среди более крупных, и слиться ей не с чем.
    [buries-tile] После хода «{ $way }» плитка { $tile } зажата среди более крупных, и слиться ей не с чем.
    [misses-merge] Ход «{ $way }» развёл две плитки { $tile }, и обе по-прежнему занимают место.
    [splits-pair] После хода «{ $way }» две плитки { $tile } стоят врозь, и одним ходом их не слить.
    [breaks-chain] После «{ $way }» плитка { $tile } отрезана от { $other }, с которой должна слиться, когда удвоится.
    [loosens-edge] После хода «{ $way }» { $edge } может сдвинуться и увести старшую плитку из угла.
   *[risks-jam] После хода «{ $way }» несколько новых плиток (последняя отмечена) могут привести в тупик: места нет, сливать нечего.
}
card-clog-title = Что помешало собрать { $goal }: { $clog ->
    [pair-apart] крупные плитки врозь
    [out-of-corner] { $tile } не в углу
    [chain-broken] крупные плитки не по порядку
    [shut-in] запертые мелкие плитки
   *[no-pairs] не хватило места
}
card-clog = { $clog ->
    [pair-apart] Поле заполнилось раньше, чем две плитки { $tile } встретились на пути к { $goal }. Держи крупные плитки рядом вдоль одного края, а старшую — в углу.
    [out-of-corner] Стоя не в углу, плитка { $tile } разделяла мелкие, пока поле не заполнилось. Держи старшую плитку в одном углу и собирай следующую рядом.
    [chain-broken] Поле заполнилось, а плитка { $tile } осталась отрезана от { $top }, до которой должна была дорасти. Собирай вторую по величине плитку у края, вплотную к старшей.
    [shut-in] Каждую отмеченную плитку заперли более крупные, и для { $goal } не хватило места. Сначала сливай запертую плитку, а мелкие держи на открытой стороне.
   *[no-pairs] Плитка { $top } осталась в углу, но поле заполнилось, и одинаковых соседей нет. Когда места мало, выбирай ход, после которого остаётся пара.
}
card-win-title = Как собрана плитка { $tile }: ход { $number }
card-win = Отмеченные плитки в сумме дают { $tile } и стояли достаточно близко, чтобы слиться. { $moves ->
    [1] Хватило ещё одного хода.
   *[other] Ходов на это ушло: { $moves }.
}
card-open-title = На пути к { $goal }
card-open = { $cornered ->
    [yes] Плитка { $tile } стоит в углу и не мешает мелким. Держи её там и собирай рядом следующую по величине.
   *[no] Пока старшая плитка — { $tile }. Поставь её в угол и держи там, чтобы мелким было где сливаться.
}
card-habit-title = { $times ->
    [one] { $habit }: { $times } раз за игру
    [few] { $habit }: { $times } раза за игру
    [many] { $habit }: { $times } раз за игру
   *[other] { $habit }: { $times } раза за игру
}
card-habit-example = Ход { $number }: { $flaw ->
    [leaves-corner] «{ $way }» отдаёт угол плитки { $tile } новой плитке, а «{ $better }» — нет.
    [misses-corner] «{ $better }» ставит { $tile } в угол, а «{ $way }» — нет.
    [forces-swipe] после «{ $way }» новая плитка (отмечена) может вынудить «{ $forced }» и сдвинуть { $tile }, а «{ $better }» надёжнее.
    [risks-corner] после «{ $way }» новая плитка (отмечена) может вытеснить { $tile } из угла, а «{ $better }» надёжнее.
    [lifts-tile] после «{ $way }» плитка { $tile } покидает { $edge }, уступая место новой, а после «{ $better }» остаётся.
    [stays-buried] после «{ $way }» плитка { $tile } всё ещё зажата, а после «{ $better }» у неё есть выход.
    [buries-tile] после «{ $way }» плитка { $tile } зажата, а после «{ $better }» у неё есть выход.
    [misses-merge] «{ $way }» разводит две плитки { $tile }, а «{ $better }» сливает их в { $other }.
    [splits-pair] «{ $way }» оставляет две плитки { $tile } врозь, а «{ $better }» сводит их.
    [breaks-chain] после «{ $way }» плитки { $tile } и { $other } стоят врозь, а после «{ $better }» — рядом.
    [loosens-edge] после «{ $way }» { $edge } может сдвинуться, а после «{ $better }» он заполнен и неподвижен.
   *[risks-jam] после «{ $way }» новая плитка (отмечена) может привести в тупик, а «{ $better }» оставляет обведённый выход.
}
card-habit-advice = { $habit ->
    [leaving-corner] Перед каждым ходом проверяй, останется ли старшая плитка на месте.
    [staying-out-of-corner] Выбери угол для старшей плитки и сразу возвращай её туда.
    [forcing-swipes] Прежде чем сбить плитки в плотный блок, проверь, останется ли безопасный ход.
    [loose-edge] Сначала заполни край со старшей плиткой, чтобы он не сдвигался.
    [burying-tiles] Держи мелкие плитки на открытой стороне поля, где они могут сливаться.
    [breaking-chain] Держи крупные плитки по порядку, тогда одно слияние ведёт к другому.
    [missing-merges] Перед каждым ходом ищи равные плитки и направление, которое поставит их в ряд.
   *[crowding] На почти полном поле выбирай ход, после которого есть что слить.
}
card-best-title = { $you ->
    [yes] Твой лучший ход: ход { $number }
   *[no] Лучший ход: ход { $number }
}
card-best-chances = Шанс собрать следующую крупную плитку: { $better }% против { $worse }% после второго по силе хода.
figure-percent = { $percent }%
next-tile-chart = Шанс собрать следующую крупную плитку
next-tile-standing = Шанс собрать отсюда { $goal } — около { $percent }%.
next-tile-stuck = Ходов больше нет.
chance-about = ≈{ $percent }%
chance-under = <{ $percent }%
chance-over = >{ $percent }%
chance-standard-only = Шансы считаются только на поле 4×4.
chance-legend =
    { $exact ->
        [all] Шанс на { $goal }: точный, при лучшей игре.
        [some] { $engine ->
            [yes] Шанс на { $goal }: точный при лучшей игре или оценка (≈) для игры движка.
           *[no] Шанс на { $goal }: точный при лучшей игре или оценка (≈) для тех, кто часто собирает { $level }.
        }
       *[none] { $engine ->
            [yes] Шанс на { $goal }: оценка для игры движка.
           *[no] Шанс на { $goal }: оценка для тех, кто часто собирает { $level }.
        }
    }

habits-heading = Твои привычки в 2048
habits-counting = Смотрим твои недавние партии…
habits-no-games = Доиграй партию на поле 4×4, и здесь появятся промахи, которые мешают тебе больше всего.
habits-none-found =
    В { $games ->
        [1] последней партии
       *[other] { $games ->
            [one] { $games } последней партии
            [few] { $games } последних партиях
            [many] { $games } последних партиях
           *[other] { $games } последних партиях
        }
    } ни одна привычка тебе не помешала.
habits-found =
    Твои промахи в { $games ->
        [1] последней партии
       *[other] { $games ->
            [one] { $games } последней партии
            [few] { $games } последних партиях
            [many] { $games } последних партиях
           *[other] { $games } последних партиях
        }
    }. { $trends ->
        [yes] Вторая половина партий сравнивается с первой.
       *[no] После четырёх партий будет видно, какие встречаются всё реже.
    }
habit-name =
    { $habit ->
        [leaving-corner] Уход из угла
        [staying-out-of-corner] Незанятый угол
        [forcing-swipes] Нехватка безопасных ходов
        [loose-edge] Незапертый край
        [burying-tiles] Зажатые мелкие плитки
        [breaking-chain] Разрыв цепочки
        [missing-merges] Упущенные слияния
       *[crowding] Риск тупика
    }
habit-frequency =
    { $moves ->
        [1] На каждом ходу
       *[other] Раз в { $moves ->
            [one] { $moves } ход
            [few] { $moves } хода
            [many] { $moves } ходов
           *[other] { $moves } ходов
        }
    }
habit-trend =
    { $trend ->
        [rarer] Всё реже
        [commoner] Всё чаще
       *[steady] Без явных перемен
    }
habits-lesson = Урок: { $lesson }

learn-lessons = Уроки
learn-practice = Ещё
learn-start = Начать
learn-continue = Продолжить
learn-exercises =
    { $count ->
        [one] { $count } упражнение
        [few] { $count } упражнения
        [many] { $count } упражнений
       *[other] { $count } упражнений
    }
learn-solved-of = Решено { $solved } из { $length }
learn-finished = Пройден
learn-first-in-course = Начни отсюда.
learn-at-your-level = Судя по твоим партиям, начать стоит отсюда.
learn-for-errors =
    Он помог бы избежать { $count ->
        [one] { $count } ошибки
        [few] { $count } ошибок
        [many] { $count } ошибок
       *[other] { $count } ошибок
    } в твоих недавних партиях.
learn-analysis = Анализ
learn-explorer = Дебюты и анализ
learn-daily-puzzle = Задача дня
learn-puzzles = Задачи на рейтинг
learn-puzzles-rated = Рейтинг { $rating }
learn-by-length = Задачи по числу ходов
learn-win-in =
    Победа за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } ходов
    }
learn-puzzles-solved =
    { $count ->
        [0] Решённых нет
       *[other] Решено: { $count }
    }
learn-road = Путь к 2048
learn-road-stage = От { $from } до { $goal }
learn-road-rate = { $percent } %: { $successes } из { $tries }
learn-road-engine = Движок { $percent } %
learn-road-onward = Дальше, до 32768
learn-road-practise = Тренировать эндшпиль на { $goal }
learn-road-formations = Построение
learn-road-formation =
    { $formation ->
        [snake] Змейка
       *[perimeter] Защита периметра
    }
learn-road-task =
    { $formation ->
        [snake] Держи крупные плитки змейкой и строй у её хвоста.
       *[perimeter] Держи шесть крупнейших в блоке и строй вокруг него.
    }
learn-road-unknown = В ссылке указан старт, которого нет. Есть 256, 512 и 1024, а от 2048 до 16384 — построения «perimeter» и «snake».

lesson-parts = Упражнения
lesson-part =
    Упражнение { $number }{ $solved ->
        [yes] , решено
       *[no] { "" }
    }
lesson-all = Все уроки
lesson-next = Дальше
lesson-next-lesson = Следующий урок
lesson-more-practice = Ещё практика
lesson-finished = Урок пройден.
lesson-unknown = Ссылка ведёт на урок, которого нет.
lesson-no-such-part = Ссылка ведёт на упражнение, которого в уроке нет. Их номера — от 1 до { $length }.

live-games = Игры онлайн
live-lobby = Отправь одну ссылку и играй с другом: каждый на своём устройстве.
live-lobby-by-link = Играй с другом: каждый на своём устройстве. После каждого хода отправляй ссылку в любом чате.
live-lobby-race = Отправь одну ссылку и устрой гонку на одинаковых плитках: до восьми человек.
live-lobby-tiles = У всех, кто откроет ссылку, будут одинаковые плитки. После партии нажми «Поделиться итогом», чтобы сравнить счёт.
live-goal = Гонка на очки или до плитки
live-three-minutes = 3 мин
live-terms-discs =
    { $side ->
        [red]
            { $you_start ->
                [yes] { $size }. Ты играешь за Красных и начинаешь.
               *[no] { $size }. Ты играешь за Красных, начинает друг.
            }
       *[yellow]
            { $you_start ->
                [yes] { $size }. Ты играешь за Жёлтых и начинаешь.
               *[no] { $size }. Ты играешь за Жёлтых, начинает друг.
            }
    }
live-terms-points = { $size }. Кто наберёт больше очков за три минуты.
live-terms-tile = { $size }. Кто быстрее соберёт { $tile }.
live-other-terms = Изменить условия
live-invitation = Приглашение
live-send-link = Отправить ссылку
live-link-copied = Ссылка скопирована
live-invitation-message = Сыграй со мной в «{ $game }»!
live-link-to-play = С тобой сыграет тот, кто первым нажмёт «Играть». Ссылка работает, даже когда тебя нет в сети.
live-link-to-race = В гонке может быть до восьми человек. Ссылка работает, даже когда тебя нет в сети.
live-link-by-links = Ходы передаются ссылками. Отправь эту, а ответ друга откроет ту же партию.
live-link-to-watch = Все места заняты. Остальные по этой ссылке смогут смотреть.
live-link-shows-game = Эта ссылка показывает партию такой, какая она сейчас.
live-link-while-out-of-reach = Игра онлайн сейчас недоступна. Ссылка действует, а мы пробуем подключиться.
live-go-to-game = К игре
live-optional = Необязательно
live-done = Готово
live-show-link = Пригласить

live-link-incomplete = Ссылка обрезана или повреждена. Попроси друга отправить её ещё раз.
live-link-newer = Это приглашение из более новой версии. Обнови страницу и открой его снова.
live-link-unreadable = Это приглашение не читается. { $cause }.
live-carried-damaged = Ход в этой ссылке повреждён. Попроси друга отправить его ещё раз.
live-link-without-seat =
    { $name } присылает ссылку, но не участвует в этой партии.{ $host ->
        [yes] { " " }Отправь отдельное приглашение.
       *[no] { "" }
    }
live-no-key = Браузер не смог создать ключ для твоего места.
live-no-broker = На этом сайте нет игры онлайн, поэтому продолжить гонку здесь нельзя.

live-your-friend = Твой друг
live-title = ● { $call } · Fourfold
live-looking = Минутку…
live-connecting = Ищем игру твоего друга.
live-invites-you = { $name } зовёт тебя
live-join = Играть
live-has-joined = { $name } в игре.
live-waiting-for-players = Ждём данных об игре
live-host-unheard = От автора приглашения нет вестей. Ходить можно, но если кто-то вошёл раньше, место останется за ним.
live-watching = Ты зритель. Если это твоя партия, открой страницу в том браузере, где она начиналась.
live-race-full = В гонке уже восемь человек, поэтому ты зритель.
live-play-as = Играть здесь как { $name }
live-play-yourself = Начать свою игру
live-seat-lost = Место занял кто-то другой, поэтому ты зритель.
live-seat-undecided = Присоединился кто-то ещё. Из ответа станет ясно, кто из вас играет.
live-free-seat = Убрать соперника
live-seat-freed = Твоё место освобождено автором приглашения.
live-give-up-seat = Освободить место
live-leave-consequence = Ты сдаёшься в этой партии, и реванша не будет.
live-seat-given-up = Твоё место освобождено.
live-has-left = { $name } выходит из игры.
live-withdrawn = Это приглашение отозвано.
live-called-off = Игра отменена
live-other-browser = Продолжить в другом браузере
live-other-browser-about = Открой эту ссылку в другом браузере или на другом устройстве. Никому её не давай: по ней можно играть за тебя.
live-seat-carried = Эта ссылка даёт место в игре. Нажми «Играть», чтобы продолжить в этом браузере.

live-out-of-reach = Игра онлайн недоступна. Пробуем подключиться.
live-out-of-reach-unsent = Ещё не отправлено: игра онлайн недоступна. Отправим, как только вернётся связь.
live-refused =
    { $cause ->
        [login] Игровой сервер не принимает логин этого сайта. Исправить это может владелец сайта.
        [busy] Игровой сервер сообщает, что недоступен. Попробуем подключиться позже.
        [topic] Игровой сервер не разрешает игры с этого сайта. Исправить это может владелец сайта.
       *[protocol] Игровой сервер не принимает такие подключения. Исправить это может владелец сайта.
    }
live-unsent-notice = Твой ход ещё не отправлен другу. Он отправится, как только вернётся связь.
live-sent-notice = Твой ход отправлен.
live-newer-version = Для этой игры нужна новая версия Fourfold. Обнови, чтобы продолжить.
live-update = Обновить

live-take-back = Отменить
live-asks-take-back = { $name } просит отменить свой ход.
live-accept = Разрешить
live-decline = Отказать
live-take-back-asked = Ты просишь отменить свой ход.
live-take-back-accepted = Отмена разрешена. Ходы отменятся, когда друг получит ответ.
live-take-back-declined = { $name } хочет играть без отмены.
live-resign = Сдаться
live-resign-question = Сдаться в этой партии?
live-resign-consequence = Это засчитается как поражение.
live-resign-confirm = Да, сдаюсь
live-keep-playing = Играть дальше
live-claim-win = Забрать победу
live-claimed = Победа засчитана после недели без ходов.
live-you-won = Победа!
live-won = { $name } побеждает
live-you-resigned = Ты сдаёшься.
live-resigned = { $name } сдаётся.
live-both-resigned = Все сдались одновременно.
live-rematch = Реванш
live-rematch-offered = Ты предлагаешь реванш.
live-wants-rematch = { $name } предлагает реванш.
live-react = Реакция
live-reaction =
    { $reaction ->
        [nice] 👏 Отлично
        [oops] 🙈 Ой
        [wow] 😮 Ого
       *[thanks] 🤝 Хорошая игра
    }
live-reacted = { $name }: { $words }

live-you-play =
    Ты играешь за { $side ->
        [red] Красных
       *[yellow] Жёлтых
    }.
live-nobody-yet =
    { $side ->
        [red] Ты играешь за Красных. Соперника пока нет.
       *[yellow] Ты играешь за Жёлтых. Соперника пока нет.
    }
live-friend-here =
    { $side ->
        [red] { $name } в сети. Ты играешь за Красных.
       *[yellow] { $name } в сети. Ты играешь за Жёлтых.
    }
live-friend-away =
    { $side ->
        [red] { $name } не в сети. Ты играешь за Красных.
       *[yellow] { $name } не в сети. Ты играешь за Жёлтых.
    }
live-link-move =
    { $side ->
        [red] Ты играешь за Красных. Сделай ход и отправь его ссылкой.
       *[yellow] Ты играешь за Жёлтых. Сделай ход и отправь его ссылкой.
    }
live-link-send = Теперь отправь ссылку, чтобы друг ответил.
live-link-tell = Отправь ссылку, чтобы сообщить об этом.
live-friend-behind = { $name } видит не все ходы. Они есть в твоей ссылке.
live-link-wait = Жди ссылку от друга. Она откроет эту партию.
live-send-result = Отправь ссылку, чтобы друг это увидел.
send-move = Отправить ход
live-move-message = Твой ход!
live-rematch-message = Реванш?
live-take-back-message = Можно взять ход назад?
live-news-message = Вот наша партия.
live-four-in-a-row = Четыре в ряд.

live-race-for-points = Кто наберёт больше очков
live-race-to-tile = Кто быстрее до { $tile }
live-no-racers-yet = Начать можно, когда присоединится кто-то ещё.
live-first-move-starts = С первым ходом время пойдёт у всех, кто в сети.
live-has-started = Гонка началась, твоё время пошло. Вперёд!
live-rivals-board = { $name } играет на маленьком поле.
live-time-to-beat = { $name }: плитка собрана за { $time }. Побей это время.
live-still-racing = { $name } ещё в гонке.
live-others-finished = Остальные уже закончили.
live-race-waits = { $name } не в сети и ещё не на финише.
live-end-race = Завершить гонку
live-no-moves-left = Ходов больше нет
live-time-is-up = Время вышло
live-you-made-tile = Есть { $tile }
live-tile-in-time = { $tile } за { $time }.
live-by-points =
    { $points ->
        [0] Очков поровну.
       *[other] Разница — { $points ->
            [one] { $points } очко
            [few] { $points } очка
            [many] { $points } очков
           *[other] { $points } очков
        }.
    }
live-tie = Ничья за первое место
live-of-racers = из { $count }
live-note-away = не в сети
live-note-finished = финиш
live-note-resigned = сдаётся
live-note-cut-short = без финиша
live-race-message = Мы устроили гонку на одинаковых плитках. Вот итоги.

lesson-merging-1 = Проведи пальцем или нажми стрелку — все плитки сдвинутся в ту сторону. Две одинаковые при встрече станут одной. Собери 4 за один ход.
lesson-merging-1-done = Это слияние. После каждого хода появляется новая плитка.
lesson-merging-2 = Плитки скользят по пустым клеткам, но не через другие плитки. Собери 16 за один ход.
lesson-merging-2-done = Одну пару восьмёрок разделяла двойка. А второй паре ничто не мешало.
lesson-merging-3 = За ход плитка сливается только один раз. Собери 16 за два хода.
lesson-merging-3-done = Сначала из четвёрок вышла 8, потом из восьмёрок — 16.
lesson-merging-4 = Из трёх одинаковых плиток в линии сливаются две ближние к стенке, куда ты ходишь. Собери 16 за два хода.
lesson-merging-4-done = Ходи в ту сторону, где тебе нужна плитка покрупнее.
lesson-merging-5 = Эти восьмёрки пока не на одной линии. Выстрой их и собери 16 за два хода.
lesson-merging-5-done = Хорошие игроки часто одним ходом готовят следующий.

lesson-corner-1 = Крупная плитка мешает мелким везде, кроме угла. Поставь 64 в отмеченный угол за один ход.
lesson-corner-1-done = Подойдёт любой угол, если его не менять. В уроках мы берём этот.
lesson-corner-2 = Приведи 64 в отмеченный угол за два хода.
lesson-corner-2-done = «Влево» и «Вниз» толкают плитки к этому углу. Это твои главные ходы.
lesson-corner-3 = Теперь удержи там крупную плитку. Собери 32 за один ход, оставив 128 в углу.
lesson-corner-3-done = «Вправо» тоже даёт 32, но уводит 128 из угла.
lesson-corner-4 = Нижний ряд заполнен, но слияние освободит в нём клетку. Собери 32 за один ход и сохрани угол.
lesson-corner-4-done = Ряд, в котором есть пара, может сдвинуться, даже если он заполнен.
lesson-corner-5 = Собери 256 за один ход и сохрани угол.
lesson-corner-5-done = Самые крупные плитки всегда сливай в сторону угла.

lesson-three-directions-1 = Твои крупные плитки живут в нижнем ряду, поэтому одно направление почти всегда плохое. Собери 32 за один ход и сохрани угол.
lesson-three-directions-1-done = «Вверх» даёт то же слияние, но поднимает весь нижний ряд.
lesson-three-directions-2 = «Влево» и «Вниз» здесь ничего не сдвигают. Сделай один ход, не сдвинув нижний ряд.
lesson-three-directions-2-done = Нижний ряд заполнен, и пар в нём нет, так что ход «Вправо» его не сдвинет.
lesson-three-directions-3 = Левый столбец заполнен, и 256 никак не сдвинуть. Сделай один ход, не сдвинув нижний ряд.
lesson-three-directions-3-done = Ход «Вверх» поднял бы 64 и 32, и под ними могла бы появиться новая плитка.
lesson-three-directions-4 = Трёх направлений хватает почти на всё. Собери 64 за два хода.
lesson-three-directions-4-done = «Влево» или «Вправо» подводит плитку, а «Вниз» опускает её на место.
lesson-three-directions-5 = Иногда остаётся только ход «Вверх» — так и случилось. Верни угол за один ход.
lesson-three-directions-5-done = После хода «Вверх» сразу ходи «Вниз».

lesson-locked-row-1 = Заполненный ряд без пар не сдвигается вбок. Он заперт. Запри нижний ряд за один ход.
lesson-locked-row-1-done = Теперь можно ходить вправо, не теряя угла.
lesson-locked-row-2 = Нижний ряд заперт, и плитки над ним можно двигать в обе стороны. Собери 16 за два хода.
lesson-locked-row-2-done = Пока восьмёрки выстраивались, запертый ряд стоял на месте.
lesson-locked-row-3 = Этот ряд заполнен, но в нём есть пара, так что он не заперт. Запри его за два хода.
lesson-locked-row-3-done = После слияния в нижнем ряду поскорее заполни пустую клетку.
lesson-locked-row-4 = Верхнюю 16 нужно сдвинуть вправо, но с ней уедет и нижний ряд. Собери 32 за три хода.
lesson-locked-row-4-done = Сначала запри ряд, потом ходи вправо.

lesson-chain-1 = Плитки по старшинству образуют цепочку: каждое слияние готовит следующее. Собери 256 за три хода.
lesson-chain-1-done = Держи плитки по порядку, а старшую — в углу.
lesson-chain-2 = Цепочку начинают с мелкого конца. Собери 256 за четыре хода.
lesson-chain-2-done = Одна плитка 16 в нужном месте свернула весь ряд.
lesson-chain-3 = У стенки цепочка поворачивает и змейкой идёт обратно по следующему ряду. Собери 128 за три хода.
lesson-chain-3-done = В нижнем ряду сливай влево, а в ряду над ним — вправо.
lesson-chain-4 = Войти в цепочку можно и с середины. Собери 1024 за четыре хода.
lesson-chain-4-done = Найди пару для одной из плиток цепочки и поставь прямо над ней.

lesson-buried-1 = Отмеченная двойка зажата между крупными плитками и рвёт цепочку. Чтобы выбраться, ей надо вырасти. Преврати её в 4 за один ход.
lesson-buried-1-done = Увеличивай зажатую плитку, пока можешь. Другие слияния подождут.
lesson-buried-2 = Поставь над отмеченной плиткой 4 такую же и преврати её в 8 за два хода.
lesson-buried-2-done = Из восьмёрки вышла хорошая стенка: она остановила 4 ровно там, где нужно.
lesson-buried-3 = Доведи отмеченную плитку 4 до 16 за два хода.
lesson-buried-3-done = Маленькая цепочка над зажатой плиткой быстро её освобождает.
lesson-buried-4 = Нижняя 16 почти доросла до слияния с соседкой. Собери 64 за три хода.
lesson-buried-4-done = В нижнем ряду снова порядок.
lesson-buried-5 = Лучше вовсе не зажимать плитки. За один ход поставь две 64 в линию, чтобы между ними не застряла 8.
lesson-buried-5-done = Ход «Вниз» опустил бы 64 за восьмёрку. А теперь обе 64 готовы слиться.

lesson-corner-back-1 = Плитка 256 ушла из угла, но он пока пуст. Есть и заманчивые слияния. Верни угол за один ход.
lesson-corner-back-1-done = Возвращайся сразу, пока угол не заняла другая плитка.
lesson-corner-back-2 = Угол заняла плитка 4. Зато ряд с 256 заперт. Верни угол за два хода.
lesson-corner-back-2-done = Запертый ряд удержал 256, пока 4 уезжала.
lesson-corner-back-3 = Столбец тоже бывает заперт. Верни угол за два хода, даже если придётся нарушить правило.
lesson-corner-back-3-done = Здесь ход «Вверх» верен: заполненный столбец удержал 256, пока 4 поднималась.
lesson-corner-back-4 = Если плитка не уходит из угла, сделай её старшей. Доведи её до 256 за три хода.
lesson-corner-back-4-done = Расти плитку, которая мешает, пока она не сможет слиться с крупной.
lesson-corner-back-5 = Пока ничего не заперто. Сначала переведи 256 в заполненный столбец и верни угол за три хода.
lesson-corner-back-5-done = Нужно немного везения с новыми плитками, но попробовать стоит.

lesson-finish-1 = Вот к какому полю надо стремиться. Собери 2048 за четыре хода.
lesson-finish-1-done = 2048 — это одна длинная свёрнутая цепочка.
lesson-finish-2 = Под конец на поле тесно, и один небрежный ход может всё погубить. Сделай ход с наименьшим риском закончить игру.
lesson-finish-2-done = Ход «Влево» закончил бы игру в 9 случаях из 10.
lesson-finish-3 = Уцелеть важнее любых правил. Представь каждый ход и новую плитку на освободившемся месте. Сделай ход с наименьшим риском закончить игру.
lesson-finish-3-done = «Вверх» сдвигает только маленькую двойку. Другие ходы заканчивают игру в 9 случаях из 10.

lesson-last-stretch = Теперь новые плитки случайны, как в настоящей игре. Цепочка почти готова. Дострой её и собери 2048.
lesson-whole-way = Пройди весь путь от 1024 до 2048. Это почти 500 ходов. Если прервёшься, поле сохранится.

lesson-nudge =
    { $idea ->
        [merging] Найди две одинаковые плитки и способ выстроить их так, чтобы между ними ничего не было.
        [corner] Представь, где окажется старшая плитка после каждого хода.
        [three-directions] Представь, что каждый ход сделает с нижним рядом.
        [locked-row] Ход «Вправо» безопасен, только если нижний ряд заполнен и в нём нет пар.
        [chain] Найди самое мелкое слияние, которое запустит остальные.
        [buried] Поставь такую же плитку прямо над той, которую хочешь вырастить.
        [corner-back] Заполненный ряд или столбец без пар держит свои плитки, пока другие двигаются.
       *[finish] Сделай каждый ход в уме и подумай, что сольётся после него.
    }
lesson-nudge-last-merge = Две нужные плитки уже на одной линии. Соедини их.
lesson-moves-left =
    { $moves ->
        [one] Остался { $moves } ход
        [few] Осталось { $moves } хода
        [many] Осталось { $moves } ходов
       *[other] Осталось { $moves } ходов
    }.
lesson-not-made =
    { $last ->
        [yes] Отмеченные плитки не слились, и собрать { $tile } не вышло.
       *[no] Посмотри, где теперь отмеченные плитки. Собрать { $tile } уже не успеть.
    }
lesson-corner-given-up = Получилось, хотя самая крупная плитка ушла из угла. В настоящей игре старайся держать её там.
lesson-corner-taken = Угол остался открытым, и вместо { $tile } его заняла новая плитка.
lesson-corner-missed = В углу другая плитка, и { $tile } туда уже не успеет.
lesson-not-locked = Нижний ряд ещё может сдвинуться. В нём нужны четыре плитки без пар.

lesson-four-1 = Ты играешь за Красных. Четыре твои фишки в ряд — это победа. Собери четвёрку за один ход.
lesson-four-1-done = Четыре в ряд по горизонтали. Всегда сначала ищи свою четвёрку.
lesson-four-2 = Диагональ тоже считается, и её легче всего проглядеть. Собери четвёрку за один ход.
lesson-four-2-done = Перед каждым ходом проверяй обе диагонали.
lesson-four-3 = Жёлтым не хватает одной фишки до четвёрки. Это называется угрозой. Закрой её.
lesson-four-3-done = Линия с пропуском посередине — тоже угроза.
lesson-four-4 = Здесь у Жёлтых тоже есть угроза. Найди её и закрой.
lesson-four-4-done = После каждого хода Жёлтых проверяй: не грозят ли они собрать четвёрку?
lesson-four-5 = У Жёлтых три в ряд. Прежде чем закрывать, осмотри всё поле. Найди самую быструю победу.
lesson-four-5-done = Если можешь собрать четвёрку, защищаться незачем. Ты успеваешь раньше.

lesson-centre-1 = Через одни клетки проходит больше линий, чем через другие. Брось фишку туда, где возможных четвёрок больше всего.
lesson-centre-1-done = В углу их было бы только 3.
lesson-centre-2 = Жёлтые пошли поверх твоей фишки. Где у следующей будет больше всего возможных четвёрок?
lesson-centre-2-done = Клетки в центре поля — самые лучшие.
lesson-centre-3 = Жёлтые зря потратили фишку на краю. Займи лучшую из оставшихся клеток.
lesson-centre-3-done = При идеальной игре к победе ведёт только этот ход.
lesson-centre-4 = Линия с жёлтой фишкой тебе ни к чему. Найди клетку, где больше всего открытых линий.
lesson-centre-4-done = Думай о центре поля, а не только о среднем столбце.
lesson-centre-5 = Высота тоже важна. У какой из доступных клеток больше всего открытых линий?
lesson-centre-5-done = Клетка на средней высоте бывает лучше, чем низ среднего столбца.

lesson-double-threat-1 = Одну угрозу Жёлтые закроют, а две — нет. Собери три в ряд с двумя открытыми концами и победи в два хода.
lesson-double-threat-1-done = Тройку с двумя открытыми концами не остановить.
lesson-double-threat-2 = Одна фишка может входить в две линии. Найди клетку, которая создаёт две угрозы, и победи в два хода.
lesson-double-threat-2-done = Ищи клетку, где пересекаются две твои линии.
lesson-double-threat-3 = Победи за два хода. Помни о диагоналях.
lesson-double-threat-3-done = Одна угроза была по вертикали, другая — по диагонали.
lesson-double-threat-4 = Теперь ты за Жёлтых. У Красных две фишки в нижнем ряду и место с обеих сторон. Сорви ловушку.
lesson-double-threat-4-done = Закрывай один конец, пока фишек две. Когда их три, уже поздно.
lesson-double-threat-5 = Ты снова за Красных. Следующим ходом Жёлтые могут создать две угрозы сразу. Помешай им.
lesson-double-threat-5-done = Жёлтые хотели пойти в столбец 5. Займи клетку, где линии пересекаются, или испорти одну из них.

lesson-under-1 = Отмеченная клетка даст Жёлтым четвёрку, но пока им до неё не достать. Сыграй так, чтобы это не изменилось.
lesson-under-1-done = Прежде чем бросить фишку, посмотри на клетку прямо над ней.
lesson-under-2 = На этот раз отметок нет. Осталось три столбца, и безопасен только один.
lesson-under-2-done = После хода в столбец 2 или 6 Жёлтые собрали бы четвёрку сверху.
lesson-under-3 = Отмеченная клетка — твоя: она даст тебе четвёрку. Сыграй так, чтобы Жёлтые не смогли её закрыть.
lesson-under-3-done = Не открывай путь к своей выигрышной клетке, и пусть о ней волнуются Жёлтые.
lesson-under-4 = Теперь выигрышная клетка есть у обеих сторон. Найди ход, который ничего не отдаёт.
lesson-under-4-done = Твоя фишка не попала ни под одну из двух клеток.
lesson-under-5 = Победи за два хода. Оставь Жёлтым только ходы под твои выигрышные клетки.
lesson-under-5-done = Жёлтым пришлось ходить, а любой ход проигрывал.

lesson-stacked-1 = У тебя две выигрышные клетки, одна над другой. Здесь под них ходить нужно. Победи за два хода.
lesson-stacked-1-done = Закрыв нижнюю клетку, Жёлтые отдали тебе верхнюю.
lesson-stacked-2 = Одна фишка может сразу создать угрозу над угрозой. Найди для неё место и победи за два хода.
lesson-stacked-2-done = От этой фишки идут две линии: по горизонтали и по диагонали.
lesson-stacked-3 = Угроза над угрозой может быть и выше. Создай её, заполни столбец до неё и победи за три хода.
lesson-stacked-3-done = Угроза над угрозой побеждает на любой высоте, если соперник не успеет раньше.
lesson-stacked-4 = Ещё одна фишка — и у Жёлтых будет угроза над угрозой. Помешай им.
lesson-stacked-4-done = Жёлтые хотели пойти в столбец 2 и получить две выигрышные клетки в столбце 3.

lesson-forcing-1 = На угрозу надо отвечать, так что ты решаешь, куда пойдут Жёлтые. Создай угрозу, потом двойную. Победи за три хода.
lesson-forcing-1-done = Фишка Жёлтых стала для тебя ступенькой к клетке повыше.
lesson-forcing-2 = Победи за три хода. Каждый ход должен быть угрозой.
lesson-forcing-2-done = У Жёлтых не было ни одного свободного хода.
lesson-forcing-3 = Победи за четыре хода. Заранее представь каждый ответ.
lesson-forcing-3-done = Две простые угрозы подготовили угрозу над угрозой.
lesson-forcing-4 = Длинная серия: победи за пять ходов, каждый раз с угрозой. Начни слева.
lesson-forcing-4-done = Когда каждый ответ вынужден, можно считать далеко вперёд.

lesson-parity-1 = Считай ряды снизу. Когда поле заполняется, Красным обычно достаются ряды 1, 3 и 5. Твоя клетка в ряду 3 — дождись её. Победи в три хода.
lesson-parity-1-done = У Жёлтых кончились другие ходы, и им пришлось пойти под твою клетку.
lesson-parity-2 = Красные ходили первыми, и им нужны нечётные ряды. Есть два хода, дающих выигрышную клетку. Выбери верный.
lesson-parity-2-done = Эта клетка в ряду 3 и в итоге приносит победу. Столбец 6 даёт клетку в ряду 2 и проигрывает.
lesson-parity-3 = Теперь ты за Жёлтых. Они ходят вторыми, и им обычно достаются ряды 2, 4 и 6. Дождись своей клетки. Победи в три хода.
lesson-parity-3-done = На этот раз другие ходы кончились у Красных.
lesson-parity-4 = Ты за Жёлтых, и тебе нужны чётные ряды. Есть два хода, дающих выигрышную клетку. Выбери верный.
lesson-parity-4-done = Эта клетка в ряду 4 и в итоге приносит победу. Столбец 2 даёт клетку в ряду 5 и ведёт к ничьей.
lesson-parity-5 = Ты за Жёлтых. Красным не хватает одной фишки до выигрышной клетки в нечётном ряду. Помешай им.
lesson-parity-5-done = Красная фишка здесь создала бы выигрышную клетку в ряду 3. Теперь ты можешь удержать ничью.

lesson-opening-1 = Компьютеры просчитали эту игру, и лучшие первые ходы есть в справочнике. Твой первый ход был в центр. Найди два следующих.
lesson-opening-1-done = Пока Жёлтые ходят в центр поверх твоих фишек, продолжай так же.
lesson-opening-2 = Жёлтые пошли вплотную к тебе. Ответ из справочника удивит: посмотри туда, где больше места.
lesson-opening-2-done = Ходи на свободную сторону, оставив пропуск. Средний столбец дал бы здесь лишь ничью.
lesson-opening-3 = Жёлтые пошли через клетку от тебя. Победу сохраняют два хода. Найди один.
lesson-opening-3-done = Ходи поверх жёлтой фишки или в симметричный ей столбец.
lesson-opening-4 = Жёлтые пошли на край, где от фишки меньше всего пользы. Сохрани победу.
lesson-opening-4-done = Против хода на край выигрывают пять столбцов. Быстрее всех — средний.
lesson-opening-5 = Теперь ты за Жёлтых. Красные начали слишком далеко от центра, и один ответ ведёт к победе. Найди его.
lesson-opening-5-done = Ходи вплотную к этой фишке, с той стороны, где больше места.

lesson-trainer =
    Тренажёр дебютов. Ты за Красных, а Жёлтые каждый раз отвечают по-новому. Сделай { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } ходов
    }, не упустив победу.
lesson-trainer-done = Сыграй ещё раз, чтобы увидеть другие ответы.
lesson-trainer-kept =
    { $left ->
        [0] Дебют пройден, и победа не упущена.
       *[other] Этот ход сохраняет победу. { $left ->
            [one] Остался { $left } ход
            [few] Осталось { $left } хода
            [many] Осталось { $left } ходов
           *[other] Осталось { $left } ходов
        }.
    }

lesson-nudge-wait = У тебя уже есть выигрышная клетка в нужном ряду. Не ходи под неё.
lesson-one-threat = Это угроза четвёрки, и { $rival } вынуждены закрыть столбец { $column }.
lesson-two-threats = Это две угрозы, а { $rival } закроют только одну.
lesson-stacked-threats = { $rival } вынуждены защищаться прямо под твоей следующей выигрышной клеткой.
lesson-most-fours =
    Эта фишка может войти в { $fours ->
        [one] { $fours } четвёрку
        [few] { $fours } разные четвёрки
        [many] { $fours } разных четвёрок
       *[other] { $fours } разных четвёрок
    }.
lesson-few-fours =
    Эта фишка может войти лишь в { $fours ->
        [one] { $fours } четвёрку
        [few] { $fours } разные четвёрки
        [many] { $fours } разных четвёрок
       *[other] { $fours } разных четвёрок
    }. У другой клетки их больше.
lesson-book-verdict =
    По справочнику, после хода в столбец { $column } { $draws ->
        [yes] { $rival } могут удержать ничью.
       *[no] верную победу получают уже { $rival }.
    }
