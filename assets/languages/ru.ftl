### Russian. This translation is model-made, and no native speaker has checked it.
### docs/languages.md says how to correct it.


## Helpers

side = { $side ->
   *[red] Красные
    [white] Белые
    [black] Чёрные
    [blue] Синие
    [yellow] Жёлтые
    [green] Зелёные
    [purple] Фиолетовые
    [orange] Оранжевые
}
side-lower = { $side ->
   *[red] красные
    [white] белые
    [black] чёрные
    [blue] синие
    [yellow] жёлтые
    [green] зелёные
    [purple] фиолетовые
    [orange] оранжевые
}
# Also the accusative, as in "за красных".
side-genitive = { $side ->
   *[red] красных
    [white] белых
    [black] чёрных
    [blue] синих
    [yellow] жёлтых
    [green] зелёных
    [purple] фиолетовых
    [orange] оранжевых
}
side-instrumental = { $side ->
   *[red] красными
    [white] белыми
    [black] чёрными
    [blue] синими
    [yellow] жёлтыми
    [green] зелёными
    [purple] фиолетовыми
    [orange] оранжевыми
}
# The colour of one piece.
side-feminine = { $side ->
   *[red] Красная
    [white] Белая
    [black] Чёрная
    [blue] Синяя
    [yellow] Жёлтая
    [green] Зелёная
    [purple] Фиолетовая
    [orange] Оранжевая
}
# This never begins a sentence.
other-side = { $other ->
   *[red] красные
    [white] белые
    [black] чёрные
    [blue] синие
}
# A player's gender is unknown, so verbs are in the present tense. A side is plural, so each verb selects on $who.
named = { $who ->
   *[player] { $player }
    [side] { side }
}
other-named = { $who ->
   *[player] { $opponent }
    [side] { other-side }
}
named-wins = { $who ->
   *[player] { named } побеждает
    [side] { named } побеждают
}
# Also the accusative, as in "партия в русские шашки".
game = { $game ->
   *[checkers] американские шашки
    [free-jump] вольные шашки
    [international] международные шашки
    [russian] русские шашки
    [brazilian] бразильские шашки
    [pool] пул-чекерс
    [italian] итальянские шашки
    [spanish] испанские шашки
    [chinese-checkers] китайские шашки
}
game-dative = { $game ->
   *[checkers] американским шашкам
    [free-jump] вольным шашкам
    [international] международным шашкам
    [russian] русским шашкам
    [brazilian] бразильским шашкам
    [pool] пул-чекерсу
    [italian] итальянским шашкам
    [spanish] испанским шашкам
    [chinese-checkers] китайским шашкам
}
game-title = { $game ->
   *[checkers] Американские шашки
    [free-jump] Вольные шашки
    [international] Международные шашки
    [russian] Русские шашки
    [brazilian] Бразильские шашки
    [pool] Пул-чекерс
    [italian] Итальянские шашки
    [spanish] Испанские шашки
    [chinese-checkers] Китайские шашки
}
game-short = { $game ->
   *[checkers] Американские
    [free-jump] Вольные
    [international] Международные
    [russian] Русские
    [brazilian] Бразильские
    [pool] Пул-чекерс
    [italian] Итальянские
    [spanish] Испанские
    [chinese-checkers] Китайские
}
game-command = { $game ->
    [checkers] `/checkers variant:american`
    [chinese-checkers] `/chinese-checkers`
   *[other] `/checkers variant:{ $game }`
}
level = { $level ->
    [beginner] новичок
    [easy] лёгкий
   *[medium] средний
    [hard] сложный
    [expert] эксперт
    [master] мастер
}
# This agrees with "задача".
difficulty = { $difficulty ->
    [easy] лёгкая
   *[medium] средняя
    [hard] сложная
}
place = { $place }-е место
question = { $question ->
   *[draw] предложение ничьей
    [undo] просьба вернуть ход
}
departure = { $how ->
    [time] время вышло
   *[left] выход из партии
}
start-commands = `/checkers` или `/chinese-checkers`
# A number with its noun. These are in the accusative, which for "ход" is also the nominative.
count-moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
count-pieces = { $count ->
    [one] { $count } шашку
    [few] { $count } шашки
   *[many] { $count } шашек
}
# These are in the nominative.
count-games = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
}
count-players = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[many] { $count } игроков
}
# These are in the genitive, as after "до" or "не больше".
count-moves-genitive = { $count ->
    [one] { $count } хода
    [few] { $count } ходов
   *[many] { $count } ходов
}
most-characters-genitive = { $most ->
    [one] { $most } символа
    [few] { $most } символов
   *[many] { $most } символов
}


## Lists and numbers

list-separator = {", "}
list-and = { $items } и { $last }
list-or = { $items } или { $last }
list-and-more = { $items } и ещё { $count }
list-or-more-moves = { $count ->
    [one] { $items } или ещё { $count } вариант
    [few] { $items } или ещё { $count } варианта
   *[many] { $items } или ещё { $count } вариантов
}
list-or-more-holes = { $count ->
    [one] { $items } или ещё в { $count } лунку
    [few] { $items } или ещё в { $count } лунки
   *[many] { $items } или ещё в { $count } лунок
}
decimal-mark = ,


## Players, and a game's terms

name-kingme = kingme
name-bot = kingme ({ level })
name-anonymous = Аноним
title-on-board = { game-title } на доске «{ $board }»
variant-line = 📜 **{ game-title }**: { variant-rules }.
variant-rules = { $game ->
   *[checkers] бить обязательно, простые бьют только вперёд, а дамки ходят на одно поле
    [free-jump] всё как в американских шашках, только бить не обязательно
    [international] доска 10×10, простые бьют и назад, дамки ходят на любое расстояние, а бить нужно как можно больше шашек
    [russian] простые бьют и назад, дамки ходят на любое расстояние, а простая, став дамкой во время взятия, бьёт дальше как дамка
    [brazilian] простые бьют и назад, дамки ходят на любое расстояние, а бить нужно как можно больше шашек
    [pool] простые бьют и назад, дамки ходят на любое расстояние, бить обязательно, но взятие можно выбрать любое
    [italian] простая не может бить дамку, а бить нужно как можно больше шашек и по возможности дамкой
    [spanish] дамки ходят на любое расстояние, простые бьют только вперёд, а бить нужно как можно больше шашек, при равенстве — как можно больше дамок
}
terms-set-up = с заданной позиции
terms-pegs = { $count ->
    [one] по { $count } фишке
    [few] по { $count } фишки
   *[many] по { $count } фишек
}
terms-tournament = турнирные правила
terms-days = { days } на ход
terms-hours = { $count ->
    [one] { $count } час на ход
    [few] { $count } часа на ход
   *[many] { $count } часов на ход
}
terms-minutes = { $count ->
    [one] { $count } минута на ход
    [few] { $count } минуты на ход
   *[many] { $count } минут на ход
}
terms-seconds = { $count ->
    [one] { $count } секунда на ход
    [few] { $count } секунды на ход
   *[many] { $count } секунд на ход
}
terms-game-clock = { $minutes ->
    [one] { $minutes } минута
    [few] { $minutes } минуты
   *[many] { $minutes } минут
} каждому плюс { $seconds ->
    [one] { $seconds } секунда
    [few] { $seconds } секунды
   *[many] { $seconds } секунд
} за ход
terms-rated = на рейтинг
terms-unrated = без рейтинга
terms-casual = товарищеская, без рейтинга
terms-takeback = без рейтинга после возврата хода
terms-hint = без рейтинга после подсказки
head-to-head = ⚔️ Счёт ваших встреч: { $first } **{ $score }** { $second }
tournaments-won = 🏆 На счету игрока { $player } здесь { $count ->
    [one] { $count } выигранный турнир
    [few] { $count } выигранных турнира
   *[many] { $count } выигранных турниров
}.
daily-limit = Эта партия идёт **без рейтинга**: с одним и тем же соперником можно сыграть только { $count ->
    [one] { $count } рейтинговую партию
    [few] { $count } рейтинговые партии
   *[many] { $count } рейтинговых партий
} в день.
terms-forfeit = без рейтинга: один из игроков не сделал ни одного хода
terms-too-short = без рейтинга: не каждый сделал 3 хода


## Challenges and lobbies

challenge = { $target }, { $sender } вызывает вас на партию в **{ game }**!
challenge-rematch = { $target }, { $sender } предлагает **реванш** в { game }!
challenge-open = { $sender } ищет, с кем сыграть в **{ game }**. Принять вызов может любой!
challenge-side = { $sender } играет { side-instrumental }.
challenge-random-sides = Я брошу монетку, чтобы решить, кто ходит первым.
challenge-set-up = Партия начнётся с этой позиции: `{ $fen }`
challenge-closed = { $closure ->
    [declined] Вызов от игрока { $sender } на партию в { game } отклонён.
    [cancelled] Вызов от игрока { $sender } на партию в { game } отменён.
    [withdrawn] Вызов от игрока { $sender } на партию в { game } отозван.
   *[lapsed] На вызов от игрока { $sender } на партию в { game } никто не ответил вовремя.
}
challenge-unseen = Вызов закрыт. { problem-forced-private }
lobby = { $sender } затевает партию в { game } для **{ $count } игроков**. Участвовать может любой!
lobby-kept = { $sender } затевает партию в { game } для **{ $count } игроков**. Участвовать могут только приглашённые.
lobby-rematch = { $sender } предлагает **реванш** в { game } тем же составом!
lobby-awaited = { $guests }, нажмите **Участвовать**, чтобы сыграть!
lobby-empty-seat = (свободное место)
lobby-begins = Партия начнётся, когда все места будут заняты. А если { $sender } нажмёт «Начать», свободные места займут боты.
lobby-closed = { $closure ->
    [declined] Приглашение от игрока { $sender } на партию в { game } отклонено.
    [cancelled] Приглашение от игрока { $sender } на партию в { game } отменено.
    [withdrawn] Приглашение от игрока { $sender } на партию в { game } отозвано.
   *[lapsed] Приглашение от игрока { $sender } на партию в { game } закрыто: партия не началась вовремя.
}
disbanded = Вы вышли, поэтому партия не состоится.
joined-rematch = Вы участвуете в реванше. Он начнётся, когда соберутся все: { $link }
rematch-without-someone = Одного из игроков той партии здесь больше нет, поэтому его место займёт бот.
invitation-lapses = закроется { $when }

button-accept = Принять
button-decline = Отклонить
button-cancel = Отменить
button-join = Участвовать
button-leave = Выйти
button-add-bot = Добавить бота
button-remove = Убрать
button-yes-leave = Да, выйти
button-start = Начать


## The text above a board

paired-heading = 🏟️ **Тур { $round }** · { $event }
paired-unfinished = Если турнир продолжится, в этой партии будет засчитана ничья.
paired-next = -# Таблица турнира — в канале { $channel }. Если у вас будет ещё партия, я упомяну вас в новой ветке.
line-up-clock = { $player } `{ $time }`
line-up-pair = { $first }  —  { $second }
line-up-left = { $player } ({ departure }, { place }; дальше играет бот)
line-up-finished = { $player } (финиш, { place })
played-ballot = 🎲 Первые ходы я выбрал по жребию: **{ $moves }**.
played = { named } { $who ->
   *[player] делает
    [side] делают
} ход **{ $move }**.
played-jump = { $who ->
   *[player] { named } делает ход **{ $move }** и бьёт { count-pieces }.
    [side] { named } делают ход **{ $move }** и бьют { count-pieces }.
}
turn-bot = { $badge } **{ named }** { $who ->
   *[player] думает
    [side] думают
}…
turn-person = { $player }: **ход { side-genitive }**. Время выйдет { $when }.
turn-must-jump = { $player }: **ход { side-genitive }**, и **нужно бить**. Время выйдет { $when }.
first-move = -# ⏱️ На первый ход у вас есть минута. После него пойдут ваши часы.
first-move-paired = -# ⏱️ Сделайте первый ход за минуту, иначе проиграете партию. После него пойдут ваши часы.
guide-checkers = { $squares ->
   *[numbers] -# Выберите ход внизу. Первое число — где шашка стоит, последнее — куда она встанет. Правила есть в `/help`.
    [letters] -# Выберите ход внизу. Первое поле — где шашка стоит, последнее — куда она встанет. Правила есть в `/help`.
}
guide-most-pieces = -# По правилу большинства нужно бить как можно больше шашек. Здесь можно побить { count-pieces }.
guide-peg = -# Выберите внизу фишку, а потом лунку. Переведите свои фишки на другую сторону раньше всех. Правила есть в `/help`.
guide-long-way = -# Зелёная кнопка — это фишка, которая может прыгнуть далеко вперёд.
guide-hole = Куда пойдёт фишка **{ $peg }**? Она может попасть в любую отмеченную лунку.
hint-taken = 💡 { $player } берёт подсказку.
hint-taken-rated = 💡 { $player } берёт подсказку. Теперь партия пойдёт в рейтинг, только если этот игрок проиграет.
stall-warning = ⏳ Никто не приближается к цели. Если так пойдёт и дальше, партия закончится через { count-moves }.
claim-repetition = Одна и та же позиция повторилась три раза. Теперь кнопка **Ничья** сразу закончит партию вничью.
claim-king-moves = Каждая сторона сделала { count-moves } одними дамками и без взятий. Теперь кнопка **Ничья** сразу закончит партию вничью.
offer-draw = 🤝 { $player } **предлагает ничью**. { $others }, вы согласны?
offer-draw-one-device = 🤝 **{ side }** предлагают ничью.
offer-undo = ↩️ { $player } **просит вернуть свой последний ход**. { $others }, вы согласны?
offer-lapsed = { named } { $who ->
   *[player] остаётся
    [side] остаются
} без ответа: партия пошла дальше, и { question } больше не действует.
private-board = -# Эту доску видите только вы. По ходу партии она меняться не будет.

remark-taken-back = ↩️ Последний ход возвращён.
remark-draw-declined = { $player } отклоняет ничью.
remark-undo-refused = { $player } не разрешает вернуть ход.
remark-retracted = { $player } отзывает { $question ->
   *[draw] своё предложение ничьей
    [undo] свою просьбу вернуть ход
}.
remark-ended-by = { $player } завершает эту партию.
bot-draw-claimable = 🤖 Я согласен на ничью: она положена вам по правилам.
bot-draw-proved-draw = 🤖 Я согласен на ничью: если никто из нас не ошибётся, никто и не выиграет.
bot-draw-proved-loss = 🤖 Я согласен на ничью: я ведь проигрывал!
bot-draw-behind = 🤖 Я согласен на ничью: перевес у вас.
bot-draw-going-nowhere = 🤖 Я согласен на ничью: мы оба топчемся на месте.
bot-draw-proved-win = 🤖 Спасибо, но играем дальше: я вижу, как выиграть. { bot-draw-wait }
bot-draw-too-early = 🤖 Спасибо, но играем дальше: партия только началась. { bot-draw-wait }
bot-draw-ahead = 🤖 Спасибо, но играем дальше: по-моему, перевес у меня. { bot-draw-wait }
bot-draw-still-play = 🤖 Спасибо, но играем дальше: вся борьба ещё впереди. { bot-draw-wait }
bot-draw-wait = Снова предложить ничью можно будет, когда вы сделаете ещё { count-moves }.

obstacle-not-installed = Меня сюда не добавили, поэтому упоминания могут не приходить.
obstacle-private-thread = Меня нет в этой приватной ветке, поэтому упоминания могут не приходить. Упомяните меня здесь один раз, чтобы впустить.
obstacle-connect = В этом голосовом канале упоминания могут не приходить, пока модератор не даст мне право «Подключаться».
obstacle-thread-closed = Эта ветка в архиве или заблокирована, поэтому я не смог в неё написать.
obstacle-permission = Упоминания здесь могут не приходить, пока модератор не даст мне право { $permission ->
    [view-channel] «Просматривать каналы»
    [send-messages] «Отправлять сообщения»
    [send-messages-in-threads] «Отправлять сообщения в ветках»
    [attach-files] «Прикреплять файлы»
   *[unknown] «Просматривать каналы», «Отправлять сообщения» или «Прикреплять файлы»
}.
advice-no-bot = Чтобы работали рейтинг и упоминания, меня нужно добавить на этот сервер. Тот, кто им управляет, может сделать это здесь: { $link }
obstacle-unrated = Партия идёт без рейтинга. Если время выйдет, вы увидите это, когда кто-нибудь нажмёт кнопку.

no-uploads = -# Сейчас Discord не даёт мне отправлять сюда картинки и файлы.
diagram-checkers = -# `x` — { side-lower }, `o` — белые. Заглавная буква — дамка.
diagram-chinese = -# { $sides }. Лунки в каждом ряду нумеруются слева направо.
diagram-picked = -# `@` — фишка, которую вы выбрали. Она может попасть в любую лунку со знаком `*`.

button-back = Назад
button-more-moves = Ещё ходы
button-hint = Подсказка
button-undo = Вернуть ход
button-open-board = Открыть доску
button-offer-draw = Ничья
button-resign = Сдаться
button-stop = Стоп
button-rematch = Реванш
button-review = Разбор
button-replay = Повтор
button-accept-draw = Принять ничью
button-decline-draw = Отклонить ничью
button-allow-undo = Разрешить
button-refuse-undo = Отказать
button-withdraw = Отозвать
button-turn-left = Влево
button-turn-right = Вправо
button-turn-up = Вверх
button-turn-down = Вниз
button-previous-page = Пред. страница
button-next-page = След. страница


## How a game ended

ending-aborted = **Партия отменена**: время вышло раньше, чем обе стороны сделали ход.
ending-stopped = **Партия остановлена** досрочно.
ending-unfinished = **Партия не доиграна** и осталась без результата.
ending-drawn = 🤝 **Ничья**: { $reason ->
   *[agreement] так решили оба игрока
    [repetition] одна и та же позиция повторилась три раза
    [no-progress] никто не продвигался вперёд, а шагов до цели осталось поровну
}.
ending-king-moves = 🤝 **Ничья**: каждая сторона сделала { count-moves } одними дамками и без взятий.
ending-won = 🏆 **{ named-wins }**: { ending-reason }.
ending-reason = { $reason ->
    [resignation] { other-named } { $who ->
       *[player] сдаётся
        [side] сдаются
    }
    [time] { other-named } { $who ->
       *[player] проигрывает
        [side] проигрывают
    } по времени
    [forfeit] { other-named } так и не { $who ->
       *[player] вступает
        [side] вступают
    } в игру
    [no-progress] никто не продвигался вперёд, а { other-named } { $who ->
       *[player] остаётся
        [side] остаются
    } дальше от цели
    [no-pieces] { other-named } { $who ->
       *[player] остаётся
        [side] остаются
    } без шашек
    [no-move] { other-named } не { $who ->
       *[player] может
        [side] могут
    } сделать ход
    [goal-shared] цель заполнена, считая фишки, которые там всё ещё { $who ->
       *[player] держит
        [side] держат
    } { other-named }
   *[goal-full] цель заполнена
}
ending-crowd-won = 🏆 **{ named-wins }**: { $reason ->
    [stayed] все остальные вышли раньше
    [nearest] никто другой не подошёл к цели так близко
   *[goal-full] цель заполнена
}.
ending-first-shared = **Партия окончена**: первое место делят несколько игроков.
ending-all-agreed = 🤝 **Ничья**: так решили все игроки.
ending-rest-agreed = Остальные договорились на этом закончить.
ending-no-progress = Никто не продвигался вперёд, поэтому места зависят от того, сколько шагов каждому осталось до цели.
ending-by-distance = Боты не доигрывают одни. Чем ближе бот к своей цели, тем выше его место.
ending-place = **{ place }** { $player }
ending-place-left = **{ place }** { $player } ({ departure })


## Pings, questions and records

ping-start = { $player }, началась ваша партия { $round }-го тура ({ $event }). Вы играете { side-instrumental }: { $link }
ping-turn = { $player }, ваш ход в партии в { game }: { $link }
ping-reminder = ⏰ { $player }, ваше время в партии в { game } выйдет { $when }: { $link }
ping-over = { $player }, ваша партия в { game } окончена: { $link }
resign-one-device = Сдаться за { side-genitive }?
resign-pair = Сдаться? Вы проиграете эту партию.
resign-forfeit = Сдаться? Вы ещё не ходили, поэтому проиграете без игры. Если такое случится дважды, вы выбудете из турнира.
resign-crowd = Сдаться?
resign-hands-over = Вашими фишками продолжит играть бот. Вы играли { side-instrumental } и займёте { place } из { $count } или более высокое, если другие выйдут раньше.
resign-ends = Партия закончится, и вы, играя { side-instrumental }, займёте { place } из { $count }.
resign-ends-first = Все остальные уже вышли, поэтому партия закончится и вы выиграете её { side-instrumental }.
resign-or-leave = Уже { count-moves } ничего не происходит, поэтому можно и не доигрывать: тогда никто не выиграет и не проиграет.
resign-dismiss = -# Чтобы играть дальше, просто уберите это сообщение.
button-yes-resign = Да, сдаться
button-leave-unfinished = Не доигрывать
resigned = Вы сдались.
resigned-crowd = Вы сдались. Играя { side-instrumental }, вы заняли { place } из { $count }.
retracted = Готово, ваш запрос отозван.
left-unfinished = Вы оставили партию недоигранной.
done-shown = Готово. На доске это видно всем.
done-not-shown = Готово. Доска в чате обновится, когда кто-нибудь нажмёт кнопку под ней.
hint = 💡 Я бы сыграл **{ $move }**.
export = Запись партии в { game }. Игроки: { $players }.
replay = 🎞️ Повтор партии в { game }. Игроки: { $players }.


## Who is ahead

assessment-wins = У { side-genitive } есть верный выигрыш.
assessment-cannot-win = { side } уже не могут занять первое место.
assessment-level = Игра примерно равная.
assessment-men-ahead = { $count ->
    [0] У { side-genitive } небольшой перевес.
    [1] У { side-genitive } перевес примерно в одну шашку.
   *[other] У { side-genitive } перевес примерно в { count-pieces }.
}
assessment-moves-ahead = { $count ->
    [0] { side } немного впереди.
    [1] { side } впереди примерно на один ход.
   *[other] { side } впереди примерно на { count-moves }.
}
assessment-moves-behind = { $count ->
    [0] { side } немного отстают.
    [1] { side } отстают примерно на один ход.
   *[other] { side } отстают примерно на { count-moves }.
}


## Reviews

turns = { $count ->
    [0] без ходов
   *[other] { count-moves }
}
contents = { $count ->
    [1] Я нашёл одну партию. Нажмите на неё, чтобы посмотреть.
    [one] Я нашёл { $count } партию. Какую открыть?
    [few] Я нашёл { $count } партии. Какую открыть?
   *[many] Я нашёл { $count } партий. Какую открыть?
}
contents-game = { $first } — { $second }, { turns }, { $result }
contents-unreadable = не удаётся прочитать: { $cause }
button-game = Партия { $number }
button-leap-back = На { $count } назад
button-leap-on = На { $count } вперёд

review-heading = -# Разбор · { $title }
review-start = { $count ->
    [0] В этой партии не сделано ни одного хода.
   *[other] Это начальная позиция. В партии { count-moves }.
}
review-waiting = -# Я ещё ищу ошибки. Листайте дальше, и они появятся.
review-mistake = ❓ **Это ошибка.** Лучше было **{ $move }**.
review-blunder = ‼️ **Это грубая ошибка.** Лучше было **{ $move }**.
review-next = Дальше я бы сыграл { $move }.
review-mistakes = Ошибки: { $tallies }.
review-tally = у { side-genitive } { $count }
button-first = В начало
button-previous = Назад
button-next = Вперёд
button-last = В конец
button-previous-mistake = Пред. ошибка
button-next-mistake = След. ошибка


## Learning from a review

review-played = { side } сыграли **{ $move }**.
review-mistake-next = ❓ **Следующий ход — ошибка:** { side-lower } сыграли { $move }. Лучше было **{ $better }**, как показывает стрелка.
review-blunder-next = ‼️ **Следующий ход — грубая ошибка:** { side-lower } сыграли { $move }. Лучше было **{ $better }**, как показывает стрелка.
review-withheld = -# Это позиция из рейтинговой или турнирной партии, которую вы ещё играете, поэтому я о ней ничего не скажу.
review-won = 🏆 **{ named-wins }.**
review-drawn = 🤝 **Ничья.**
review-place = **{ place }** — { side-lower }
review-places = 🏁 Итоги: { $places }.
review-no-result = Здесь запись заканчивается, результата в ней нет.
why-punishment = ❓ Чем плох ход **{ $move }**:
why-better = ✅ Что будет после более сильного хода **{ $move }**:
why-line = ▸ { $moves }
why-arrow = -# Дальше { side-lower } играют { $move }, как показывает стрелка.
why-even = После этих ходов никто не выигрывает шашку. Всё дело в том, как шашки стоят.
why-gains = После этих ходов { side-lower } выигрывают { count-pieces }.
why-loses = После этих ходов { side-lower } теряют { count-pieces }.
why-race = Шагов вперёд за эти ходы: у { side-genitive } — { $own }, у соперника — { $others }.
why-steps = Шагов вперёд у { side-genitive } за два хода, если остальные сделают свои самые длинные прыжки: **{ $own }**.
retry-task = Найдите за { side-genitive } ход лучше, чем { $move }.
retry-best = ✅ **Да!** { $move } — тот самый ход.
retry-sound = ✅ **Да!** { $move } — тоже хороший ход. Я бы сыграл { $better }.
retry-same = ❌ { $move } — это ход из партии.
retry-short = ❌ Ход { $move } мало продвигает вперёд. Поищите длинный прыжок: сейчас или следующим ходом.
retry-poor = ❌ Ход { $move } не годится: на него ответят **{ $reply }**.
problem-own-running-position = Это была бы подсказка в рейтинговой или турнирной партии, которую вы ещё играете. Вернитесь к этой позиции, когда партия закончится.
button-steps-back = Назад на { $count }
button-steps-on = Вперёд на { $count }
button-why = Почему?
button-try-again = Переиграть
button-better-line = Как лучше
button-punishment = В чём ошибка
button-back-to-review = К разбору
button-flip = Перевернуть
button-play-from-here = Играть отсюда


## Exploring a position

explore-heading = -# Анализ · { $title }
explore-wins = При лучшей игре **{ side-lower } выигрывают за { count-moves }**.
explore-drawn = При лучшей игре **будет ничья**.
explore-lines = Ход { side-genitive }. Лучшие продолжения:
explore-line = ▸ `{ $worth }` { $moves }
explore-fen = -# FEN: `{ $fen }`
explore-guide = -# Делайте любые ходы за любую сторону. Лучший ход показан стрелкой.
worth-wins = выигрыш за { count-moves }
worth-loses = проигрыш за { count-moves }
worth-draws = ничья
problem-exploration-expired = Я уже забыл эти ходы. Снова нажмите «Анализ» в разборе или вызовите `/review` и укажите FEN в параметре `позиция`.
button-explore = Анализ


## The openings of American checkers

opening-name = { $opening ->
    [edinburgh] Эдинбург
    [double-corner] Двойной угол
    [denny] Денни
    [kelso] Келсо
   *[old-faithful] Старый верный
    [bristol] Бристоль
    [dundee] Данди
    [kelso-cross] Перекрёсток Келсо
    [switcher] Свитчер
    [wagram] Ваграм
    [boston] Бостон
    [dyke] Дамба
    [pioneer] Пионер
    [maid-of-the-mill] Мельничиха
    [douglas] Дуглас
    [single-corner] Одинарный угол
    [cross] Перекрёсток
    [waterloo] Ватерлоо
    [slip-cross] Скользящий перекрёсток
    [will-o-the-wisp] Блуждающий огонёк
    [nailor] Нейлор
    [alma] Альма
    [old-fourteenth] Старая четырнадцатая
    [laird-and-lady] Лэрд и леди
    [black-doctor] Чёрный доктор
    [glasgow] Глазго
    [centre] Центр
    [fife] Файф
    [souter] Сутер
    [whilter] Уилтер
    [defiance] Дефайанс
    [second-double-corner] Второй двойной угол
    [ayrshire-lassie] Девушка из Эйршира
    [bristol-cross] Бристольский перекрёсток
    [paisley] Пейсли
}
opening-named = -# 📖 Дебют: «{ opening-name }»
opening-balloted = -# 📖 Дебют: «{ opening-name }» (первые ходы: { $moves })
book-heading = -# Книга дебютов · { $title }
book-start = Нажмите на ход, чтобы узнать, к чему он ведёт.
book-line = Уже сыграно: **{ $moves }**
book-sound = -# Зелёным отмечены ходы, которые я сделал бы сам.
book-leads-to = ▸ **{ $move }**: «{ opening-name }»
book-ends = Здесь моя книга дебютов заканчивается. Чтобы продолжить, нажмите «Анализ».
problem-book-options = Параметры `доска` и `ходы` нужны только для китайских шашек.
button-back-to-book = К дебютам


## Openings and puzzles

opening-heading = { $count ->
    [1] ### Лучший первый ход на доске «{ $board }»
   *[other] ### Лучший дебют в { count-moves } на доске «{ $board }»
}
opening-gain = { $count ->
    [1] Этот ход подводит
    [one] Эти ходы подводят
    [few] Эти ходы подводят
   *[many] Эти ходы подводят
} красные фишки ближе всего к цели, если соперник остаётся дома.
opening-figures = -# Сумма расстояний от фишек до середины цели: было { $before }, стало { $after }.

days = { $count ->
    [one] { $count } день
    [few] { $count } дня
   *[many] { $count } дней
}
puzzle-daily = ### Задача дня ({ difficulty })
puzzle-extra = ### Задача ({ difficulty })
puzzle-task = **{ side } начинают и выигрывают.** К победе ведёт только один ход.
puzzle-right = ✅ Верно! { side } отвечают **{ $move }**. Что дальше?
puzzle-solved = 🎉 **Решено!** После { $moves } { side-lower } выигрывают.
puzzle-revealed = Решение: **{ $moves }**.
puzzle-streak = -# 🔥 Вы решаете задачу дня { days } подряд. Ваш рекорд — { $best }.
puzzle-streak-done = { puzzle-streak } Сегодняшняя задача уже решена.
button-show-solution = Решение
button-another-puzzle = Ещё: { difficulty }


## Endings for practice

practice-theme = { $theme ->
   *[two-kings] Две дамки против одной
    [king-and-man] Дамка и простая против дамки
    [trap] Дамка ловит дамку
    [two-against-two] Две дамки против двух
    [race] Две простые против двух
    [first-position] Первая позиция
    [three-kings] Три дамки против двух
    [extra-man] Две дамки и простая против двух дамок
    [third-position] Третья позиция
}
practice-tip = 💡 { $theme ->
   *[two-kings] Белые прячутся в углу из двух полей. Зайдите туда одной дамкой, чтобы их вытеснить.
    [king-and-man] Сначала проведите простую в дамки, а свою дамку держите рядом для защиты.
    [trap] Не пустите белую дамку в угол из двух полей и заприте её у края доски.
    [two-against-two] Держите белые дамки у края доски и ищите, как побить обе или запереть одну.
    [race] Считайте ходы. Пройдите в дамки раньше белых и не пропускайте их простые.
    [first-position] Вытесните белую дамку из угла: тогда белой простой придётся идти вперёд, и она помешает своей же дамке.
    [three-kings] Выстройте дамки в линию и вынудите размен. Тогда останутся две дамки против одной.
    [extra-man] Ведите простую к последнему ряду под прикрытием дамок. Идите на размен, только если не упустите выигрыш.
    [third-position] Белые дамки не пускают вашу простую. Отгоните их, прежде чем ею ходить, и будьте осторожны с разменами.
}
practice-moves = **{ count-moves }**
practice-task = 🎯 Вы можете выиграть за { practice-moves }, как бы я ни защищался.
practice-winning = ✅ Вы по-прежнему выигрываете: до победы { practice-moves }.
practice-drawn = ❌ **Выигрыш упущен:** теперь я могу сделать ничью. Нажимайте **Вернуть ход**, пока выигрыш не появится снова.
practice-lost = ❌ **Выигрыш упущен,** и теперь победить могу я. Нажимайте **Вернуть ход**, пока у вас снова не появится выигрыш.
terms-practice = тренировка: «{ practice-theme }»
button-next-ending = След. окончание
problem-unknown-ending = Такого окончания у меня нет. Выберите одно из этих: { $themes }.


## The automatic level

name-bot-auto = kingme (авто)
auto-level = ⚖️ Я подстроился под ваш тренировочный рейтинг и играю эту партию на уровне «**{ level }**».
auto-between = ⚖️ Я подстроился под ваш тренировочный рейтинг: моя сила в этой партии — между уровнями «**{ $weaker }**» и «**{ $stronger }**».
practice-rating-change = 📈 Тренировочный рейтинг: { $before } → **{ $after }** ({ $change })
button-next-level = След. уровень
stats-practice = - Тренировочный рейтинг: **{ $rating }**, примерно как у меня на уровне «{ level }»
stats-practice-line = { game-short } (с ботом)


## Puzzles that fit

puzzle-theme = { $theme ->
   *[two-for-one] две за одну
    [three-for-two] три за две
    [big-jump] большое взятие
    [sacrifice] жертва
    [in-and-out] в дамки и обратно
    [crowning] проход в дамки
    [king-jump] взятие дамкой
    [endgame] окончание
    [fewest-moves] кратчайший путь
    [long-hop] длинный прыжок
    [make-room] освобождение лунки
    [step-back] шаг назад
}
puzzle-game = { $kind ->
   *[checkers] Шашки
    [chinese-checkers] Китайские шашки
}
puzzle-themes = -# 🏷️ { $themes }
puzzle-rating = -# Рейтинг этой задачи — { $rating }, а ваш — { $own }.
puzzle-rating-change = 📈 Рейтинг в задачах: { $before } → **{ $after }** ({ $change })
puzzle-refuted = ❌ На **{ $tried }** { side-lower } отвечают **{ $answer }**, и выигрыш упущен.
puzzle-retry = Попробуйте другой ход. Кнопка **Ещё раз** сначала вернёт прежнюю позицию.
puzzle-no-streak = -# Вы видели решение, поэтому эта задача не пойдёт в счёт дней подряд.
puzzle-fill = **Переведите все фишки в верхний угол за { count-moves }.** Есть только один способ. Выберите фишку, а потом лунку.
puzzle-fill-right = { $count ->
    [one] ✅ Верно! У вас остался **{ $count } ход**.
    [few] ✅ Верно! У вас осталось **{ $count } хода**.
   *[many] ✅ Верно! У вас осталось **{ $count } ходов**.
}
puzzle-slower = ❌ После **{ $tried }** придётся сделать ещё { count-moves }. Это на { $extra } больше, чем можно.
puzzle-filled = 🎉 **Решено!** После { $moves } все фишки на месте.
button-puzzle-again = Ещё раз
button-next-puzzle = След. задача
button-other-puzzle = { puzzle-game }: задача
problem-theme-of-other-game = Это тема для другой игры — «{ puzzle-game }». Уберите параметр `игра` или выберите другую тему.
stats-puzzle-rating = **{ puzzle-game }, задачи**: рейтинг **{ $rating }** после { $count ->
    [one] { $count } задачи
    [few] { $count } задач
   *[many] { $count } задач
}


## Ratings and lists of games

leaderboard = ### { game-title }: таблица лидеров
leaderboard-month = ### { game-title }: таблица лидеров за этот месяц
leaderboard-variants = -# У каждого вида шашек свой рейтинг. Другой вид покажет `/leaderboard variant`.
leaderboard-unqualified = -# Этим игрокам пока не хватает партий для медали:
leaderboard-medals = -# Чтобы получить медаль, сыграйте { $games ->
    [one] { $games } рейтинговую партию
    [few] { $games } рейтинговые партии
   *[many] { $games } рейтинговых партий
} хотя бы с { $people } разными соперниками.
leaderboard-month-rule = -# Здесь все начинают месяц с рейтингом 1500, и считаются только партии этого месяца.
leaderboard-month-empty = В этом месяце здесь ещё никто не играл на рейтинг. Вызовите кого-нибудь командой { game-command }!
button-this-month = Этот месяц
button-all-time = Всё время
leaderboard-games = { count-games }
leaderboard-empty = Здесь ещё никто не играл на рейтинг. Вызовите кого-нибудь командой { game-command }!
leaderboard-players = -# { count-players }. Рейтинг со знаком «?» пока неточный: нужно сыграть больше партий.

stats = ### Статистика игрока { $player }
stats-no-games = **{ game-title }**: партий здесь пока нет
stats-no-rating = **{ game-title }**: рейтинга пока нет
stats-rating = **{ game-title }**: рейтинг { $rating }
stats-results = { $company ->
   *[rated] - На рейтинг: { stats-tally }
    [unrated] - Без рейтинга: { stats-tally }
    [bots] - Против ботов: { stats-tally }
}
stats-tally = { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
   *[many] { $wins } побед
}, { $draws ->
    [one] { $draws } ничья
    [few] { $draws } ничьи
   *[many] { $draws } ничьих
}, { $losses ->
    [one] { $losses } поражение
    [few] { $losses } поражения
   *[many] { $losses } поражений
}
stats-head-to-head = - Партии с игроком { $player }: **{ $score }** ({ stats-tally })
stats-tournaments = 🏆 **Побед в турнирах**: { $count }
stats-crowd = - Партии для { $count } игроков: { $places }
stats-place = { $count } × { place }
stats-shared = { $count ->
    [one] { $count } ничья
    [few] { $count } ничьи
   *[many] { $count } ничьих
}
stats-streak = - Побед подряд: сейчас { $count }, рекорд — { $best }
stats-best-bot = - Самый сильный побеждённый бот: { level }
stats-puzzles = **Задача дня**: сейчас { days } подряд, рекорд — { $best }

games = { $count ->
    [1] ### Ваша партия
   *[other] ### У вас { count-games }
}
games-none = Сейчас у вас нет партий. Начните новую командой { start-commands }.
games-your-move = 🟢 **Ваш ход**, время выйдет { $when }
games-challenge = 🟢 **Вас вызывают на партию**
games-invited = 🟢 **Вас приглашают**
games-bot-thinking = ⏳ Бот думает
games-their-move = ⏳ Ход соперника, время выйдет { $when }
games-waiting = ⏳ Ждём игроков
games-crowd = { $title } для { $count } игроков: { $link }
games-pair = { $title }, соперник — { $player }: { $link }
games-alone = { $title }: { $link }
directory = Здесь несколько партий. Какую показать?
directory-game = { game-title }: { $players }
directory-waiting = { game-title }, партия ещё не началась: { $players }
games-unreadable = ⚠️ Сейчас не удаётся прочитать { $count ->
    [one] { $count } вашу партию
    [few] { $count } ваши партии
   *[many] { $count } ваших партий
}. Ничего не удалено, и владелец бота уже знает об этом.


## Settings and privacy

settings = ### Ваши настройки
settings-board-turns = Когда играют два человека, плоская доска на вашем ходу **поворачивается** так, чтобы ваша сторона была внизу. { settings-board-otherwise }
settings-board-fixed = Когда играют два человека, доска на вашем ходу **не поворачивается**. В шашках белые внизу, а на звезде красные вверху. { settings-board-otherwise }
settings-board-otherwise = Когда вы играете только с ботами, ваша сторона всегда внизу.
settings-pings = Я **упоминаю вас**, когда вас приглашают сыграть. Если вы отошли от партии с человеком, я упомяну вас, когда наступит ваш ход или партия закончится.
settings-no-pings = Я **никогда вас не упоминаю**. Что вас ждёт, покажет `/games`.
settings-classic = На картинках **обычные** цвета.
settings-high-contrast = На картинках **контрастные** цвета.
settings-scope = -# Эти настройки действуют на всех серверах, начиная с вашей следующей доски. Общая доска следует настройкам того, чей сейчас ход.
button-board-fixed = Не поворачивать доску
button-board-turns = Поворачивать доску
button-no-pings = Не упоминать
button-pings = Упоминать
button-high-contrast = Контрастные цвета
button-classic = Обычные цвета

forget-question =
    Забыть вас? **Отменить это будет нельзя.**
    - Вы сдадитесь во всех незаконченных партиях и выйдете из турниров. Ваши вызовы будут отменены.
    - Ваши рейтинги, результаты, серии и настройки будут удалены на всех серверах.
    - У ваших соперников партии сохранятся, но вместо вашего имени там будет «{ name-anonymous }».
    -# Сообщения, которые уже есть в Discord, там и останутся. Из моих резервных копий вы исчезнете в течение недели. Чтобы всё сохранить, уберите это сообщение.
button-forget-me = Да, забыть меня
forgotten = Я вас забыл. Если сыграете снова, начнёте как новый игрок.


## Suggestions while a command is typed

suggest-nearer = { $count ->
    [one] { $move }  (на { $count } шаг ближе)
    [few] { $move }  (на { $count } шага ближе)
   *[many] { $move }  (на { $count } шагов ближе)
}
suggest-jump = { $move }  (бьёт { count-pieces })
suggest-board = { $board }  ({ $shape ->
    [solid] объёмная
   *[flat] плоская
} доска, { $holes ->
    [one] { $holes } лунка
    [few] { $holes } лунки
   *[many] { $holes } лунок
}, { $most ->
    [2] 2 игрока
   *[other] от 2 до { $most } игроков
})
suggest-running = идёт
suggest-over = окончена
suggest-versus = {" — "}


## Captions in pictures, which have little room

caption-goal = Цель { side-genitive }
caption-forward = Путь вперёд
caption-repeat = Показана дважды
caption-ratings-axis = От первой партии до последней
caption-no-ratings = Рейтинговых партий пока нет


## Pictures in words, for people who cannot see them

alt-checkers = Доска для игры в { game }, { side-lower } внизу.
alt-chinese = Китайские шашки на доске «{ $board }».
alt-turn = Ход { side-genitive }.
alt-no-move = У { side-genitive } нет ходов.
alt-over = Партия окончена.
alt-men = { side } простые: { $squares }.
alt-kings = { side } дамки: { $squares }.
alt-last-move = Последний ход: { $move }.
alt-taken = Этим ходом побили { $pieces }.
alt-taken-man = простую на поле { $square }
alt-taken-king = дамку на поле { $square }
alt-must-jump = { side } должны бить с { $squares }.
alt-arrows = Стрелки показывают { $moves }.
alt-opening = Лучший дебют: { $moves }.
alt-picked = Выбрана фишка на { $peg }.
alt-reach = Она может попасть на { $holes }.
alt-pegs = { side } фишки: { $holes }.
alt-trails = { $count ->
    [1] Последний ход: { $moves }.
   *[other] Последние ходы: { $moves }.
}
alt-trail = { side-lower } { $move }
alt-goal = Цель { side-genitive }: { $holes }.
alt-ratings = График рейтингов.
alt-rating = { $label }: { $now }.
alt-rating-line = { $label }: было { $first }, стало { $now }, рекорд — { $best }.
alt-no-ratings = Рейтинговых партий пока нет.
alt-graph = Внизу график партии с отметкой после хода { $number }.
alt-mistakes = Номера ходов с ошибками: { $numbers }.
alt-film = Анимация всей партии: { $moves }


## Why a request is refused

problem-other-bot = Другие боты играть не умеют. Чтобы сыграть со мной, уберите параметр `соперник`.
problem-open-with-opponent = С параметром `для-всех` сыграть с вами может любой, а `соперник` выбирает одного человека. Оставьте что-то одно.
problem-lobby-with-opponent = Если игроков больше двух, укажите друзей в параметре `пригласить`, а не `соперник`. Чтобы играть за все стороны на одном устройстве, выберите в параметре `соперник` себя.
problem-invite-with-others = Параметр `пригласить` уже задаёт, кто может участвовать, поэтому уберите `соперник` и `для-всех`.
problem-invite-for-two = Параметр `пригласить` нужен, когда в параметре `игроки` стоит 3 или больше. Чтобы сыграть с одним другом, укажите его в параметре `соперник`.
problem-not-mentions = В параметре `пригласить` нужно упомянуть других людей: боты, роли и просто имена не подойдут. Введите @ и выберите каждого друга из списка.
problem-too-many-guests = Пригласить можно не больше { $count ->
    [one] { $count } человека
    [few] { $count } человек
   *[many] { $count } человек
}.
problem-chinese-only = Параметры `доска` и `игроки` нужны только для китайских шашек.
problem-checkers-only = Параметр `вид` нужен только для обычных шашек, а не для китайских.
problem-bad-fen = Не удаётся прочитать эту позицию: { $cause }. FEN выглядит так: `{ $fen }`. Если это другие шашки, укажите параметр `вид`.
problem-over-already = В этой позиции первому игроку некуда ходить, так что партия сразу бы закончилась.
problem-no-pieces = В этой позиции у { side-genitive } нет шашек, так что партия сразу бы закончилась.
problem-unknown-board = Доски с таким названием нет. Есть, например, такие: { $boards }.
problem-bad-option = Для параметра `{ $option }` такое значение не подходит. Выберите значение из списка.
problem-forced-private = Здесь Discord показывает мои ответы только вам, так что больше никто этого не увидит. Попросите модератора добавить меня на сервер или разрешить внешние приложения.
problem-nobody-else-here = Эту переписку больше никто не видит. Вызывайте соперников на сервере или в групповом чате.
problem-seated =
    Вы здесь уже играете: { $link }
    Сначала доиграйте или сдайтесь. В каждом канале у вас может быть только одна партия.
problem-channel-full = В этом канале уже { count-games }. Подождите, пока какая-нибудь закончится, или перейдите в ветку или в другой канал.
problem-too-many-own-games = { $count ->
    [1] У вас уже идёт одна партия. Сначала доиграйте её: она есть в списке `/games`.
   *[other] У вас уже { count-games }. Сначала доиграйте одну из них: все они есть в списке `/games`.
}
problem-too-many-games = Я уже веду столько партий, сколько могу. Попробуйте позже.
problem-already-watching = Здесь уже играют боты: { $link }
problem-rematch-pending = Вы уже предложили реванш. Он начнётся, когда все согласятся.
problem-no-rematch = Реванш могут сыграть только участники той партии. Начните свою командой { start-commands }.
problem-no-rematch-paired = У турнирной партии реванша не бывает. Товарищескую партию можно начать командой { start-commands }.
problem-rematch-gone = Реванша не будет: ваш соперник попросил меня забыть его. Начните новую партию командой { start-commands }.
problem-no-game = В этом канале у вас нет партии. Начните её командой { start-commands } или загляните в `/games`.
problem-no-game-of = { $player } сейчас не играет в этом канале.
problem-no-game-of-bot = В этом канале сейчас не играет ни один бот.
problem-which-game = Здесь несколько партий. Укажите одного из участников нужной партии в параметре `игрок`.
problem-nothing-finished = Здесь ещё не сыграно ни одной партии. Начните первую командой { start-commands }.
problem-nothing-to-review = Здесь ещё нет законченных партий. Чтобы разобрать партию, сыгранную в другом месте, дайте её запись в параметре `pdn` или `файл`.
problem-unknown-game = Я не нашёл эту партию ни среди ваших, ни среди партий этого канала. Выберите партию из списка.
problem-unreadable = Сейчас не удаётся прочитать запись этой партии. Она не удалена, и владелец бота уже знает об этом.
problem-answer-refused = Извините, Discord не принял мой ответ. Владелец бота уже знает об этом. Если вы сделали ход, он засчитан: вашу партию покажет `/board`.
problem-unknown-button = Эта кнопка больше не работает. Вашу партию покажет `/board`.
problem-needs-server = У каждого сервера свой рейтинг, поэтому спросите на сервере.
problem-not-a-person = У ботов нет рейтинга.
problem-still-running = Эта партия ещё идёт. Разобрать её можно будет, когда она закончится.
problem-own-running-game = Это ходы из рейтинговой или турнирной партии, которую вы ещё играете. Разберите её, когда она закончится.
problem-one-source = Укажите только один из параметров: `игра`, `pdn`, `файл` или `позиция`.
problem-too-large = Этот файл больше 1 МБ. Пришлите файл поменьше.
problem-too-long = Эта партия слишком длинная для разбора: в ней должно быть не больше { count-moves-genitive }.
problem-not-downloaded = Я не смог скачать этот файл из Discord. Попробуйте ещё раз.
problem-not-text = Я не могу прочитать этот файл как текст, поэтому не нашёл в нём шашечной партии. Если это запись партии, сохраните её в кодировке UTF-8.
problem-no-game-in-text = Я не нашёл здесь шашечной партии. Запись выглядит так: `1. 11-15 23-19 2. 8-11`. Если это другие шашки, укажите параметр `вид`.
problem-other-record = Я не нашёл здесь шашечной партии: { $cause }.
problem-bad-record = По этой записи не удаётся повторить партию: { $cause }.
problem-review-expired = Я уже забыл эту запись. Пришлите её ещё раз командой `/review`.
problem-replayed-just-now = Этот повтор я только что отправил.
problem-puzzle-gone = Эту задачу уже сменила другая. Сегодняшнюю покажет `/puzzle`.
problem-too-deep = Это займёт слишком много времени. На этой доске можно выбрать от 1 до { count-moves-genitive }.
problem-too-fast = Слишком много всего сразу. Подождите секунду и попробуйте ещё раз.
problem-busy = Сейчас я слишком занят. Попробуйте чуть позже.
problem-shutting-down = Я перезапускаюсь. Ваши партии не пропадут. Попробуйте чуть позже.
problem-store-down = Извините, моё хранилище сейчас недоступно. Ваши партии не пропадут, а часы в них остановлены. Попробуйте чуть позже.
problem-fault = Извините, у меня что-то пошло не так. Попробуйте ещё раз.

refusal-no-longer-open = Это приглашение больше не действует. Начните свою партию командой { start-commands }.
refusal-own-challenge = Это ваш собственный вызов. Дождитесь ответа или нажмите «Отменить».
refusal-not-challenged = Этот вызов не для вас. Начните свою партию командой { start-commands }.
refusal-not-creator = Это может сделать только автор приглашения — { $player }.
refusal-not-anonymous-creator = Это может сделать только автор приглашения.
refusal-already-joined = Вы уже заняли место в этой партии.
refusal-not-joined = Вы не участвуете в этой партии, так что выходить не нужно.
refusal-not-invited = Эта партия только для приглашённых. Начните свою командой { start-commands }.
refusal-nobody-to-remove = Кроме вас, в этой партии пока никого нет.
refusal-others-seated =
    Выйти? Эту партию создали вы, поэтому она будет отменена для всех участников.
    -# Чтобы остаться, просто уберите это сообщение.
refusal-game-over = Эта партия окончена.
refusal-not-started = Эта партия ещё не началась.
refusal-not-playing = Вы не играете в этой партии. Начните свою командой { start-commands }.
refusal-not-your-turn = Сейчас не ваш ход: ходит { $player }.
refusal-bots-turn = Сейчас не ваш ход: бот думает.
refusal-stale = Эта кнопка осталась от прежней позиции, поэтому не сработала. Что на доске сейчас, покажет `/board`.
refusal-offer-gone = Уже поздно: на этот запрос ответили, его отозвали или партия пошла дальше.
refusal-already-agreed = Вы уже согласились. Теперь должны ответить остальные.
refusal-draw-too-soon = Ваше прошлое предложение отклонили. Снова предложить ничью можно будет, когда вы сделаете ещё { count-moves }.
refusal-undo-too-soon = На вашу прошлую просьбу ответили отказом. Снова попросить можно будет, когда вы сделаете ещё { count-moves }.
refusal-own-question = { $question ->
   *[draw] Ваше предложение ничьей ждёт ответа. Его можно отозвать.
    [undo] Ваша просьба вернуть ход ждёт ответа. Её можно отозвать.
}
refusal-question-waiting = Не всё сразу: { question } ещё ждёт ответа.
refusal-not-asker = Отозвать запрос может только тот, кто его сделал.
refusal-seat-gone = Ничего не произошло: вы больше не играете за эту сторону.
refusal-nothing-to-undo = У вас нет хода, который можно вернуть.
refusal-no-hints = В турнирной партии подсказок нет. Когда она закончится, её можно будет разобрать.
refusal-no-takebacks = В турнирной партии возвращать ходы нельзя.
refusal-not-dead = Партия пошла дальше, и оставить её недоигранной уже нельзя.
refusal-not-moderator = Чтобы завершать чужие партии, нужно право «Управлять сообщениями».
refusal-moderator-playing = Вы сами играете в этой партии, поэтому не можете её завершить. Воспользуйтесь командой `/draw` или `/resign`.
refusal-not-starter = Остановить партию может только тот, кто её начал, или модератор.


## What is wrong with a move, a set-up or an opening

move-game-over = Партия окончена.
    .clause = партия окончена
move-other-game = Это ход из другой игры.
    .clause = это ход из другой игры
move-not-squares = Ход записывают { $squares ->
   *[numbers] номерами
    [letters] названиями
} полей, например { $step } или { $jump }.
    .clause = ход записывают { $squares ->
       *[numbers] номерами
        [letters] названиями
    } полей, например { $step } или { $jump }
move-no-such-square = Поля пронумерованы от 1 до { $count }.
    .clause = поля пронумерованы от 1 до { $count }
move-no-such-lettered-square = Шашки стоят только на тёмных полях, от a1 до h8.
    .clause = шашки стоят только на тёмных полях, от a1 до h8
move-no-piece = На поле { $square } нет шашки.
    .clause = на поле { $square } нет шашки
move-not-your-piece = На поле { $square } стоит шашка { side-genitive }, а ходят сейчас { other-side }.
    .clause = на поле { $square } стоит шашка { side-genitive }, а ходят сейчас { other-side }
move-must-jump = Нужно бить: { $moves }.
    .clause = нужно бить: { $moves }
move-jump-goes-on = Нужно бить дальше: { $moves }.
    .clause = нужно бить дальше: { $moves }
move-most-pieces = По правилу большинства нужно бить как можно больше шашек: { $moves }.
    .clause = по правилу большинства нужно бить как можно больше шашек: { $moves }
move-with-king = Дамка может побить столько же, поэтому бить нужно дамкой: { $moves }.
    .clause = дамка может побить столько же, поэтому бить нужно дамкой: { $moves }
move-most-kings = Если шашек во взятиях поровну, нужно бить как можно больше дамок: { $moves }.
    .clause = если шашек во взятиях поровну, нужно бить как можно больше дамок: { $moves }
move-king-soonest = Если во взятиях поровну и шашек, и дамок, нужно побить дамку как можно раньше: { $moves }.
    .clause = если во взятиях поровну и шашек, и дамок, нужно побить дамку как можно раньше: { $moves }
move-man-takes-king = Простая не может бить дамку.
    .clause = простая не может бить дамку
move-man-takes-king-must-jump = Простая не может бить дамку, но есть другое взятие, и оно обязательно: { $moves }.
    .clause = простая не может бить дамку, но есть другое взятие, и оно обязательно: { $moves }
move-men-step-forward = Шашка на поле { $square } — не дамка, поэтому назад она может только бить.
    .clause = шашка на поле { $square } — не дамка, поэтому назад она может только бить
move-men-go-forward = Шашка на поле { $square } — не дамка, поэтому ходит только вперёд.
    .clause = шашка на поле { $square } — не дамка, поэтому ходит только вперёд
move-occupied = На поле { $square } уже стоит шашка.
    .clause = на поле { $square } уже стоит шашка
move-square-out-of-reach = Шашка не может попасть с поля { $from } на { $to }: она ходит на одно поле по диагонали или перепрыгивает через шашку соперника.
    .clause = шашка не может попасть с поля { $from } на { $to }: она ходит на одно поле по диагонали или перепрыгивает через шашку соперника
move-square-out-of-flight = Шашка не может попасть с поля { $from } на { $to }: простая ходит на одно поле по диагонали, а дамка — на любое расстояние по свободной диагонали.
    .clause = шашка не может попасть с поля { $from } на { $to }: простая ходит на одно поле по диагонали, а дамка — на любое расстояние по свободной диагонали
move-ambiguous = Под эту запись подходит несколько ходов: { $moves }.
    .clause = под эту запись подходит несколько ходов: { $moves }
move-not-holes = Ход записывают двумя лунками: где фишка стоит и куда идёт, например { $example }.
    .clause = ход записывают двумя лунками: где фишка стоит и куда идёт, например { $example }
move-no-such-hole = На этой доске нет лунки { $hole }.
    .clause = на этой доске нет лунки { $hole }
move-no-peg = В лунке { $hole } нет фишки.
    .clause = в лунке { $hole } нет фишки
move-not-your-peg = В лунке { $hole } стоит чужая фишка.
    .clause = в лунке { $hole } стоит чужая фишка
move-same-hole = Фишка с { $hole } должна закончить ход в другой лунке.
    .clause = фишка с { $hole } должна закончить ход в другой лунке
move-blocked = Фишка на { $hole } не может ходить: ей некуда ни шагнуть, ни прыгнуть.
    .clause = фишка на { $hole } не может ходить: ей некуда ни шагнуть, ни прыгнуть
move-taken = Лунка { $to } занята. Фишка с { $from } может пойти на { $holes }.
    .clause = лунка { $to } занята. Фишка с { $from } может пойти на { $holes }
move-hole-out-of-reach = С { $from } на { $to } не попасть ни шагом, ни прыжками. Эта фишка может пойти на { $holes }.
    .clause = с { $from } на { $to } не попасть ни шагом, ни прыжками. Эта фишка может пойти на { $holes }
move-hop-taken = Фишка не может прыгнуть с { $from } на { $to }: лунка { $to } занята.
    .clause = фишка не может прыгнуть с { $from } на { $to }: лунка { $to } занята
move-hop-is-step = Фишка не может прыгнуть с { $from } на { $to }. Это шаг, а шаг — уже целый ход.
    .clause = фишка не может прыгнуть с { $from } на { $to }. Это шаг, а шаг — уже целый ход
move-hop-over-nothing = Фишка не может прыгнуть с { $from } на { $to }: между ними нет фишки, через которую можно перепрыгнуть.
    .clause = фишка не может прыгнуть с { $from } на { $to }: между ними нет фишки, через которую можно перепрыгнуть
move-hop-not-in-line = Фишка не может попасть с { $from } на { $to } одним прыжком. Назовите все лунки на её пути или только первую и последнюю.
    .clause = фишка не может попасть с { $from } на { $to } одним прыжком. Назовите все лунки на её пути или только первую и последнюю

setup-players = Эта доска — для { $counts } игроков.
    .clause = эта доска — для { $counts } игроков
setup-players-elsewhere = Эта доска — для { $counts } игроков. Для { $count } выберите другую: { $boards }.
    .clause = эта доска — для { $counts } игроков; для { $count } выберите другую: { $boards }
setup-pegs-need-two = Менять число фишек можно только в партии на двоих.
    .clause = менять число фишек можно только в партии на двоих
setup-pegs = На этой доске число фишек у каждой стороны может быть от 1 до { $count }.
    .clause = на этой доске число фишек у каждой стороны может быть от 1 до { $count }
setup-homes-overlap = Если дать каждому { terms-pegs }, два дома на этой доске наложатся друг на друга.
    .clause = если дать каждому { terms-pegs }, два дома на этой доске наложатся друг на друга

opening-no-moves = В дебюте должен быть хотя бы 1 ход.
    .clause = в дебюте должен быть хотя бы 1 ход
opening-too-deep = Это займёт слишком много времени: на этой доске можно выбрать не больше { count-moves-genitive }.
    .clause = это займёт слишком много времени: на этой доске можно выбрать не больше { count-moves-genitive }
opening-blocked = На этой доске первому игроку некуда ходить, пока не сделает ход кто-нибудь другой.
    .clause = на этой доске первому игроку некуда ходить, пока не сделает ход кто-нибудь другой
opening-stopped = Поиск остановлен.
    .clause = поиск остановлен


## What is wrong with a FEN or a record. These are only ever said after a colon.

fen-too-long = в FEN может быть не больше { $count ->
    [one] { $count } символа
    [few] { $count } символов
   *[many] { $count } символов
}
fen-turn = в начале FEN указывают, чей ход (B — { side-genitive }, W — белых), например { $fen }
fen-lists = в FEN должен быть один список полей после W и один после B, например { $fen }
fen-item = в списке { side-genitive } в FEN есть что-то кроме полей. Для игры в { game } поле пишут так: { $man }, а поле с дамкой — так: { $king }
fen-no-such-square = в списке { side-genitive } в FEN есть поле, которого нет на доске: для игры в { game } нужны поля от 1 до { $count }
fen-no-such-lettered-square = в списке { side-genitive } в FEN есть неподходящее поле: для игры в { game } нужны тёмные поля от a1 до h8
fen-twice = в FEN на поле { $square } стоят сразу две шашки
fen-empty = в FEN нет ни одной шашки

record-move = ход { $number } ({ $move }): { $cause }
record-first-move = { record-move }. Возможно, это другие шашки: тогда укажите их вид
record-variant = это { $variant ->
    [chess] шахматы
    [canadian] канадские шашки
    [czech] чешские шашки
    [turkish] турецкие шашки
    [thai] тайские шашки
    [frisian] фризские шашки
    [frysk] «Фриск!»
    [spantsiretti] шашки Спанцирети
    [antidraughts] антишашки
    [breakthrough] шашки «Прорыв»
    [armenian] армянские шашки
    [bashni] столбовые шашки («Башни»)
    [dameo] дамео
    [giveaway] поддавки
    [lasca] шашки Ласкера
    [suicide] обратные шашки
   *[unknown] другой вид шашек
}, а в эту игру kingme не играет
record-set-up = неверная начальная позиция: { $cause }
record-not-a-number = в теге { $tag } должно быть число
record-unknown-finish = в теге Finish должно быть "one" или "most"
record-unknown-board = партия сыграна на доске «{ $board }», а здесь такой нет
record-changed-board = партия сыграна на другой версии доски «{ $board }», а здесь такой нет
record-layout = ход { $number }: { $flaw }
record-header = перед первым ходом { $flaw }
flaw-open-comment = не закрыт комментарий
flaw-open-variation = не закрыт вариант
flaw-open-tag = тег не закрыт в пределах { $count ->
    [one] { $count } байта
    [few] { $count } байт
   *[many] { $count } байт
}
flaw-new-set-up = шашки расставлены заново прямо среди ходов, а этого kingme не понимает
flaw-too-deep = варианты вложены друг в друга глубже { $count }-го уровня
flaw-too-many-tags = тегов больше, чем { $count }
flaw-too-long = партия длиннее { count-moves-genitive }
flaw-too-many-readings = взятия до этого места можно прочитать по-разному, и способов больше, чем { $count }: запишите путь каждого взятия полностью


## A server's set-up

setup = ### Настройки этого сервера
setup-off = { $setting ->
   *[channel] ⚪ Настройка `канал` выключена: партии можно начинать в любом канале.
    [threads] ⚪ Настройка `ветки` выключена: партии идут в самом канале.
    [puzzle] ⚪ Настройка `задача` выключена: я не публикую задачу дня.
    [champion] ⚪ Настройка `чемпион` выключена: победитель турнира не получает роль.
    [variant] ⚪ Настройка `вид` выключена: по умолчанию играем в американские шашки.
}
setup-channel = 🟢 `канал`: партии начинаются только в канале { $channel } и его ветках.
setup-threads = 🟢 `ветки`: у каждой партии между людьми своя ветка.
setup-puzzle = 🟢 `задача`: каждый день я публикую задачу в канале { $channel }.
setup-champion = 🟢 `чемпион`: роль { $role } получает победитель каждого еженедельного или ежемесячного турнира.
setup-variant = 🟢 `вид`: играем в { game }, если игрок не выберет другой вид шашек.
setup-how = -# Чтобы изменить настройку, добавьте её параметр к `/setup`. Чтобы выключить, выберите её в параметре `выключить`.
setup-unchecked = ⚠️ Сейчас я не смог узнать свои права. Чтобы проверить их, вызовите `/setup` ещё раз.
setup-channel-gone = Этого канала больше нет, поэтому настройка не действует. Выберите другой.
setup-lacks-in = Мне не хватает прав в канале { $channel }: { $permissions }. Выдайте их, иначе это не будет работать.
setup-lacks = Мне не хватает прав: { $permissions }. Выдайте их, иначе это не будет работать.
setup-permission = { $permission ->
   *[view-channel] **Просматривать каналы**
    [send-messages] **Отправлять сообщения**
    [attach-files] **Прикреплять файлы**
    [create-threads] **Создавать публичные ветки**
    [send-in-threads] **Отправлять сообщения в ветках**
    [manage-roles] **Управлять ролями**
}
role-gone = Этой роли больше нет.
role-powerful = У этой роли есть права, а права не могут быть призом. Выключите их все или создайте новую роль без прав.
role-powerful-in = У этой роли есть права в канале { $channel }, а права не могут быть призом. Уберите её из списка этого канала или создайте новую роль.
role-not-given = Эту роль нельзя выдать одному человеку. Создайте новую роль без прав.
role-too-high = Эта роль выше моей, поэтому я не могу её выдавать. Перетащите её ниже моей в списке ролей сервера.
problem-bad-role = { $fault } Ничего не изменилось.
problem-role-unchecked = Я не смог проверить эту роль, поэтому ничего не изменилось. Убедитесь, что я есть на этом сервере, и попробуйте ещё раз.
problem-not-manager = Это может сделать только тот, у кого есть право «Управлять сервером».
problem-only-in-servers = Это работает только на сервере.
problem-set-and-cleared = Вы просите сразу и задать, и выключить настройку `{ $option }`. Выберите что-то одно.
problem-games-channel = На этом сервере партии начинают в канале { $channel }. Увидимся там!

thread-name = { game-title }: { $players }
thread-name-round = Тур { $round }: { $players }
thread-playing = 🧵 Играют { $players }. Чтобы увидеть доску, откройте ветку ниже.
thread-played =
    🧵 В ветке ниже сыграли { $players }.
    { $result }
thread-moved = Эта партия идёт в ветке { $thread }.
thread-plea = ⚠️ Я не могу создать ветки для партий этого тура. Дайте мне здесь право **Создавать публичные ветки**. До тех пор часы не идут.

puzzle-post = Нажмите **Решить**, чтобы попробовать. Ваши ходы увидите только вы.
puzzle-solvers = 🏅 Кто решил вчерашнюю задачу: { $players }.
button-solve = Решить

everyones-games = ### Партии на этом сервере
everyones-games-none = Сейчас здесь никто не играет. Позвать желающих можно командой `/checkers open:True`.
everyones-games-open = 🟢 **Можно участвовать** · { $game }: { $link }
everyones-games-running = 👀 { $game }: { $link }
everyones-games-partial = -# Я не смог узнать, какие ещё каналы вам видны, поэтому партий из них здесь нет.

help-tournaments =
    ### Клуб, 1 из 2: турниры
    - `/tournament` открывает турнир в этом канале. Чтобы играть, нажмите **Участвовать**. Если время начала не назначено, тот, кто открыл турнир, нажимает **Начать**.
    - В каждом туре я составляю пары и упоминаю вас в ветке вашей партии. Подсказок нет, и возвращать ходы нельзя.
    - За победу даётся 1 очко, за ничью — ½. Если вам не хватило соперника, вы получаете очко без игры.
    - По **швейцарской системе** вы играете с теми, у кого примерно столько же очков. По **круговой** — с каждым. По **олимпийской** проигравший выбывает.
    - Если вы не сделаете ни одного хода, то проиграете партию, а во второй раз выбудете из турнира. Покинуть турнир можно и кнопкой **Выйти**.
    - **Таблица** покажет очки, а **Скачать** пришлёт записи всех партий.
    - Если хотите сыграть всего одну партию, попробуйте `/checkers open:True` или `/games everyone:True`.
help-setup =
    ### Клуб, 2 из 2: настройка сервера
    Командой `/setup` может пользоваться любой, у кого есть право «Управлять сервером». Она показывает эти настройки и права, которые мне для них нужны:
    - `канал` собирает все партии в одном канале.
    - `ветки` даёт каждой партии свою ветку, чтобы один человек мог играть сразу несколько.
    - `задача` каждый день публикует задачу.
    - `чемпион` задаёт роль для победителя регулярного турнира: `/tournament repeat:weekly`.
    - `вид` задаёт, в какие шашки играют, если никто не выбрал другие.
    - `язык` задаёт язык сообщений, которые видят все.
    - `выключить` снова выключает одну из настроек.


## Tournaments

tournament-nameless = Турнир по { game-dative }
tournament-format = { $format ->
   *[swiss] Швейцарская система
    [round-robin] Круговая система
    [knockout] Олимпийская система
}
tournament-explained = { $format ->
   *[swiss] В каждом туре вы играете с тем, у кого примерно столько же очков. Побеждает тот, кто наберёт больше всех.
    [round-robin] Каждый играет с каждым по одному разу. Побеждает тот, кто наберёт больше всех очков.
    [knockout] Выиграли — проходите в следующий тур. Проиграли — выбываете.
}
tournament-rounds = { $count ->
    [1] 1 тур
    [one] до { $count } тура
    [few] до { $count } туров
   *[many] до { $count } туров
}
tournament-repeats = { $repeat ->
   *[weekly] каждую неделю
    [monthly] каждый месяц
}
tournament-starts = Чтобы играть, нажмите **Участвовать**. Турнир начнётся { $when } ({ $date }).
tournament-waits = Чтобы играть, нажмите **Участвовать**. Турнир начнётся, когда { $creator } нажмёт **Начать**.
tournament-waits-for-moderator = Чтобы играть, нажмите **Участвовать**. Турнир начнётся, когда модератор нажмёт **Начать**.
tournament-entrants = { $count ->
    [0] Участников пока нет. Всего мест: { $most }.
   *[other] **Игроки ({ $count } из { $most }):** { $players }
}
tournament-round = **Тур { $round } из { $rounds }.** { $count ->
    [1] Идёт одна партия, в отдельной ветке.
    [one] Идёт { $count } партия, каждая в своей ветке.
    [few] Идут { $count } партии, каждая в своей ветке.
   *[many] Идёт { $count } партий, каждая в своей ветке.
}
tournament-find-game = -# Чтобы найти свою партию, нажмите на уведомление от меня или вызовите `/games`.
tournament-game = { $first } — { $second }
tournament-more-games = И ещё { count-games }.
tournament-byes = { $players } в этом туре { $count ->
    [1] отдыхает и получает очко
    [one] отдыхают и получают по очку
    [few] отдыхают и получают по очку
   *[many] отдыхают и получают по очку
} без игры.
tournament-won = { $winner } побеждает в турнире!
tournament-picture = -# На картинке игроки обозначены своими местами. Кто есть кто, покажет **Таблица**.
tournament-no-winner = Турнир закончился без победителя: слишком много игроков вышло.
tournament-cancelled = Турнир отменён.
tournament-too-few = Турнир не состоялся: не набралось и двух участников.
tournament-lapsed = Турнир закрыт: его так никто и не начал.
tournament-one-at-a-time = В этом канале уже есть турнир. Новый можно открыть в другом канале или когда закончится этот.
tournament-withdrawn = Вы вышли из турнира, и новых партий у вас не будет.
tournament-withdrawn-playing = Вы вышли из турнира, и новых партий у вас не будет. Партия, которую вы сейчас играете, идёт в зачёт: доиграйте её или сдайтесь.
tournament-cancel-question =
    Отменить этот турнир? Начатые партии закончатся без результата, и победителя не будет. Если турнир регулярный, он больше не повторится.
    -# Чтобы турнир продолжался, просто уберите это сообщение.
tournament-export = { $count ->
    [0] **{ $title }**: партий пока нет.
    [1] **{ $title }**: единственная партия.
   *[other] **{ $title }**: { count-games }.
}
tournament-export-lacks = { $count ->
    [1] Ещё одну партию не удаётся прочитать, поэтому её здесь нет.
    [one] Ещё { $count } партию не удаётся прочитать, поэтому их здесь нет.
    [few] Ещё { $count } партии не удаётся прочитать, поэтому их здесь нет.
   *[many] Ещё { $count } партий не удаётся прочитать, поэтому их здесь нет.
}
button-yes-cancel = Да, отменить
button-standings = Таблица
button-export = Скачать

standings = Таблица турнира: тур { $round } из { $rounds }.
standings-final = Итоговая таблица.
standings-cancelled = Таблица на момент отмены турнира в { $round }-м туре.
standings-tie-breaks = Очков поровну? Тогда решают числа в скобках. Первое — сумма очков ваших соперников (коэффициент Бухгольца). Второе — сумма очков тех, кого вы победили, и половины очков тех, с кем сыграли вничью (коэффициент Зоннеборна — Бергера).
standings-withdrawn = { $line } · больше не играет

tournament-needs-channel = Для турнира нужен текстовый канал на сервере, где у каждой партии будет своя ветка. Вызовите `/tournament` там.
tournament-needs-threads = У каждой партии турнира своя ветка, поэтому мне здесь нужны права **Создавать публичные ветки** и **Отправлять сообщения в ветках**. Попросите модератора выдать их мне.
tournament-needs-manager = Чтобы сделать турнир регулярным, нужно право **Управлять сервером**. Для разового турнира уберите параметр `повторять`.
tournament-long-name = В параметре `название` может быть не больше { most-characters-genitive }.
tournament-bad-rounds = В параметре `туры` должно быть число от 1 до { $most }.
tournament-swiss-only = Параметр `туры` нужен только для швейцарской системы. В остальных число туров зависит от числа игроков.
tournament-chinese-only = Параметр `доска` нужен только для китайских шашек.
tournament-checkers-only = Параметр `правила` нужен только для обычных шашек.
tournament-server-full = На этом сервере уже { $most ->
    [one] { $most } незавершённый турнир
    [few] { $most } незавершённых турнира
   *[many] { $most } незавершённых турниров
}, а больше нельзя. Попробуйте снова, когда какой-нибудь закончится.
tournament-too-many = Я уже веду столько турниров, сколько могу. Попробуйте позже.
tournament-started-already = Этот турнир уже начался.
tournament-over = Этот турнир окончен. Новый можно открыть командой `/tournament`.
tournament-joined-already = Вы уже участвуете. Я упомяну вас, когда начнётся ваша первая партия.
tournament-not-joined = Вы не участвуете в этом турнире.
tournament-full = В этом турнире не осталось мест: их всего { $most }.
tournament-needs-two = Для турнира нужны хотя бы два игрока. Каждый должен нажать **Участвовать**.
tournament-not-creator = Это может сделать только { $creator } или тот, у кого есть право **Управлять сообщениями**.
tournament-not-moderator = Это может сделать только тот, у кого есть право **Управлять сообщениями**.
tournament-withdrawn-already = Вы уже вышли из этого турнира.
tournament-nothing-to-leave = Новых партий у вас не будет, так что выходить не нужно. Ваше место останется за вами. Чтобы сдать партию, которую вы сейчас играете, нажмите **Сдаться** в её ветке.

caption-results = { tournament-format } · { count-players }
caption-swiss = +2 означает победу над игроком, занявшим 2-е место.
caption-round-robin = В каждой строке — очки одного игрока в партиях с остальными.
caption-round-robin-byes = Каждая строка — один игрок. За тур без партии даётся очко.
caption-bracket = Каждый игрок обозначен своим итоговым местом.
caption-place = Место
caption-round = Тур
caption-against = Соперник
caption-points = Очки
caption-won = победа
caption-drew = ничья
caption-lost = поражение
caption-bye = очко без игры
alt-cross-table = Таблица турнира, по строке на каждое место. Очки, начиная с первого места: { $points }.
alt-bracket = Сетка турнира, где каждый игрок обозначен своим итоговым местом.
alt-bracket-round = После { $round }-го тура в турнире остаются: { $places }.


## The touch board. Apart from the answers to Open board, this is plain text.

touch-link-player =
    Вот ваша личная доска: на ней можно ходить перетаскиванием. Это та же самая партия, и кнопки здесь по-прежнему работают.
    -# Никому не давайте эту ссылку: по ней любой сможет играть за вас. Если снова нажать «Открыть доску», вы получите новую ссылку, а эта перестанет работать.
touch-link-onlooker = Вот доска, на которой можно следить за этой партией ход за ходом.
touch-off = Сенсорная доска выключена. Играть дальше можно кнопками.
button-touch-play = Играть на доске
button-touch-watch = Следить на доске

touch-get-link = Чтобы получить новую ссылку, нажмите «Открыть доску» под партией в чате.
touch-no-token = В этом адресе не хватает последней части, поэтому партия не открывается. { touch-get-link }
touch-unknown = Эта ссылка неполная или больше не работает. { touch-get-link }
touch-replaced = Вы открыли эту партию заново, поэтому ссылка больше не работает. Перейдите по самой новой.
touch-forgotten = Вы попросили kingme забыть вас, поэтому ссылка больше не работает.
touch-erased = Партии этого сервера удалены, поэтому ссылка больше не работает.
touch-expired = Эта партия закончилась больше суток назад, поэтому ссылка уже не работает.
touch-elsewhere = По этому адресу партии больше нет. { touch-get-link }
touch-unavailable = Сейчас kingme не может прочитать эту партию. Пробуем ещё раз…
touch-too-many-own = У вас открыто слишком много досок. Закройте одну, и тогда откроется эта.
touch-too-many = Сейчас открыто слишком много досок. Пробуем ещё раз… А пока можно играть в чате.

touch-man = { side-feminine } простая
touch-king = { side-feminine } дамка
touch-peg = { side-feminine } фишка

touch-bot = Бот { side-genitive }
touch-turn = Ход { side-genitive }
touch-turn-jump = { side } должны бить
touch-turn-bot = { side } думают…
touch-your-move = Ваш ход
touch-your-jump = Ваш ход: нужно бить
touch-place-left = { place }, { departure }
touch-refused = { $question ->
   *[draw] Ничья отклонена.
    [undo] Вернуть ход не разрешили.
}
touch-rematch-offered = { $player } предлагает реванш!
touch-rematch-off = Реванша не будет.
touch-rematch-begun = Реванш начался. Чтобы его увидеть, нажмите «Открыть доску» под ним в чате.


## The touch board's own words. The page fills in each value by itself, so these have no selectors.

page-connecting = Подключаемся…
page-needs-script = Для этой доски нужен JavaScript.
page-reconnecting = Связь потеряна. Пробуем ещё раз…
page-flip = Перевернуть
page-sound = Звук
page-cancel = Отменить
page-board = Доска
page-moves = Ходы
page-no-moves = Ходов пока нет
page-first = Начальная позиция
page-previous = Предыдущий ход
page-next = Следующий ход
page-latest = Последний ход
page-looking-back = Это одна из прошлых позиций.
page-back-to-game = Вернуться к партии
page-which-way = Каким путём будете бить?
page-many-ways = Каким путём бить? Нажмите на шашку, которую хотите побить, или выберите взятие здесь.
page-queued = Ваш следующий ход готов: с { $from } на { $to }.
page-queue-dropped = Ход, который вы приготовили, сделать уже нельзя.
page-stuck = Отсюда ходить некуда.
page-must-jump = Нужно бить — шашкой, которая обведена кольцом.
page-turn-help = Потяните доску, чтобы повернуть её. Масштаб меняется двумя пальцами или колёсиком мыши.
page-keys = Стрелки перемещают по доске, а Tab перебирает доступные варианты. Enter берёт шашку или фишку и делает ею ход. Escape ставит её обратно.
page-empty = { $place }, пусто
page-holds = { $place }, { $piece }
page-target = { $place }, пойти сюда
page-picked = Вы выбрали { $place }. Отсюда можно пойти на { $targets }.
page-days = { $days } д { $hours } ч
page-hours = { $hours } ч { $minutes } мин


## Help

help-topic = { $topic ->
   *[commands] Команды
    [checkers] Шашки
    [variants] Виды шашек
    [chinese-checkers] Китайские шашки
    [boards] Доски
    [draws] Ничьи и часы
    [ratings] Рейтинг
    [club] Турниры
    [privacy] Ваши данные
}
button-play-beginner = Сыграть с ботом-новичком

help-commands = ### Шашки и китайские шашки прямо здесь
help-start = **Начало**
help-play = **Игра**
help-more = **Ещё**
help-lessons = Не знаете правил игры? Нажмите на её название внизу.

help-variants =
    ### Виды шашек
    { $lines }
    Выберите вид командой `/checkers variant` или нажмите на его название, чтобы узнать правила.
help-variant = - **{ game-title }**: { variant-rules }.

lesson-heading = ### { game-title }, { $page } из { $pages }: { $part ->
   *[moving] как ходить
    [jumping] как бить
    [safe-kings] простые и дамки
    [most-pieces] правило большинства
    [equal-jumps] равные взятия
    [crowning] последний ряд
    [kings] дамки
    [king-jumps] как бьют дамки
}
lesson-moving =
    Чтобы выиграть, нужно побить или запереть все шашки соперника. Первыми ходят { side-lower }.
    Обычная шашка называется **простой**. Она ходит **на одно поле вперёд по диагонали**, на свободное { $shade ->
       *[dark] тёмное
        [light] светлое
    } поле.
    { $squares ->
       *[numbers] Поля пронумерованы
        [letters] Каждое поле обозначено буквой и цифрой
    }, а у каждого хода есть кнопка: `{ $move }` передвигает шашку с поля { $from } на поле { $to }.
lesson-jumps-forward =
    Чтобы побить шашку, **перепрыгните через неё** на свободное поле сразу за ней. Такой ход называется взятием. Простая бьёт только вперёд.
    { $duty } Если та же шашка может бить дальше, она обязана продолжить: здесь ход `{ $move }` бьёт сразу две.
lesson-jumps-backwards =
    Чтобы побить шашку, **перепрыгните через неё** на свободное поле сразу за ней. Такой ход называется взятием. Простая бьёт **и вперёд, и назад**.
    { $duty } Если та же шашка может бить дальше, она обязана продолжить: здесь ход `{ $move }` бьёт сразу две.
lesson-must-jump = **Если можно бить, то бить обязательно.**
lesson-must-jump-any = **Если можно бить, то бить обязательно**, но взятие можно выбрать любое.
lesson-may-jump = **Бить не обязательно**: можно сделать обычный ход, и вам за это ничего не будет.
lesson-safe-kings =
    {"**"}Простая не может бить дамку.** Это может только дамка.
    Поэтому здесь есть лишь одно взятие — `{ $move }`, через простую.
lesson-most-pieces =
    Если взятий несколько, **нужно бить как можно больше шашек**. Дамка считается за одну шашку.
    Здесь одна из простых могла бы побить одну шашку, но ход `{ $move }` бьёт две, поэтому играть можно только так.
lesson-with-king =
    Если два хода бьют одинаковое число шашек, **бить нужно дамкой**, а не простой. Здесь это ход `{ $move }`.
    Если выбор всё ещё есть, бейте **как можно больше дамок**. А если и дамок поровну, выберите взятие, в котором дамка встретится **раньше**.
lesson-most-kings =
    Если два хода бьют одинаковое число шашек, **нужно бить как можно больше дамок**.
    Здесь каждая из двух простых могла бы побить одну шашку, но ход `{ $move }` бьёт дамку, поэтому играть можно только так.
lesson-on-as-a-man =
    Простая, которая **заканчивает** ход в последнем ряду, **становится дамкой**.
    Если оттуда можно бить дальше, она обязана продолжить и **остаётся простой**: здесь после хода `{ $move }` дамки не будет.
lesson-on-as-a-king =
    Простая, которая дошла до последнего ряда, сразу **становится дамкой**.
    Если она попала туда при взятии и дамка могла бы бить дальше, она обязана тем же ходом **продолжить уже как дамка**: здесь это `{ $move }`.
lesson-crowning = { $crowning ->
   *[stops] Простая, которая дошла до последнего ряда, **становится дамкой**, и на этом её ход заканчивается.
    [told] Вы уже знаете, как простая становится дамкой.
}
lesson-short-kings =
    { lesson-crowning }
    {"**"}Дамка** ходит и бьёт как вперёд, так и назад, но по-прежнему только на одно поле.
    { lesson-ending }
lesson-flying-kings =
    { lesson-crowning }
    {"**"}Дамка ходит на любое расстояние** по диагонали, вперёд или назад, пока путь свободен.
lesson-flying-jumps =
    Дамка бьёт шашку **с любого расстояния** и встаёт на любое свободное поле за ней. Если с одного из этих полей можно бить дальше, встать нужно именно туда: здесь это `{ $move }`.
    Побитые шашки остаются на доске до конца хода и загораживают путь, а дважды бить одну и ту же нельзя.
    { lesson-ending }
lesson-ending = Проигрывает тот, у кого не осталось ходов. Если выиграть не может никто, предложите ничью командой `/draw`. Я всегда соглашаюсь, если каждая сторона сделала { count-moves } одними дамками и без взятий.

help-chinese-race =
    ### Китайские шашки, 1 из 3: гонка
    Переведите свои фишки через доску! Нужно раньше всех собрать их в **противоположном луче** звезды. Фишки здесь не бьют и с доски не снимают.
    За ход двигают одну фишку. Она может **шагнуть** в любую свободную соседнюю лунку.
    Для хода нужны два нажатия: сначала лунка с фишкой, например `d1`, а потом та, куда она пойдёт.
help-chinese-hops =
    ### Китайские шашки, 2 из 3: прыжки
    Вместо шага фишка может **прыгнуть** через соседнюю фишку любого цвета в свободную лунку прямо за ней.
    За один ход она может **прыгать снова и снова**, поворачивать куда угодно и остановиться когда угодно. Поэтому оставляйте между своими фишками промежутки: получится лесенка для тех, что позади.
    Когда вы выбираете фишку, я отмечаю все лунки, куда она может попасть. На картинке `l5` пишется как `L5`.
help-chinese-finishing =
    ### Китайские шашки, 3 из 3: финиш
    Переведите **свои фишки** в луч напротив вашего дома. Это ваша цель, и побеждает тот, кто заполнит свою цель первым.
    Мешают чужие фишки? Вы всё равно финишируете, если цель **заполнена и больше половины фишек в ней — ваши**.
    Если игроков трое или больше, остальные продолжают борьбу за следующие места.
    Сидеть дома, чтобы не пускать соперника, бесполезно. Если каждый сделал по 20 ходов и никто не приблизился к цели, партия заканчивается. Тогда побеждает тот, кому осталось меньше всего шагов.
    Совет: не бросайте фишку позади. Ей будет не через что прыгать, и идти придётся долго.
help-sphere =
    ### Доски, 1 из 2: сфера
    `/chinese-checkers board:sphere` — это гонка от полюса до полюса, и обходить сферу можно с любой стороны.
    На шаре видно, где стоят ваши фишки, а кнопки **Влево**, **Вправо**, **Вверх** и **Вниз** вращают его. Маленькие стрелки указывают путь к вашей цели. На карте видны сразу все лунки. Бледные лунки на ней — это копии лунок с другой половины.
    Лунки расположены кольцами, и у каждого кольца своя буква: `a` — у полюса красных. У некоторых лунок только пять соседей. Прыгая через такую лунку, можно встать в одну из двух лунок за ней.
help-other-boards =
    ### Доски, 2 из 2: остальные
    - `звезда` и `мини-звезда` — для 2, 3, 4 или 6 игроков.
    - `сфера-6` — шар для такого же числа игроков. Идите к лункам своего цвета на его обратной стороне.
    - `ромб` — это звезда без боковых лучей, а `кольцо` (оно на картинке) — доска для коротких партий.
    - `тор` — это бублик: уйдёте за один край карты, а появитесь с другого.
    В партии на двоих число фишек можно задать параметром `фишки`. Владелец бота может добавить и другие доски.
help-draws =
    ### Ничьи и часы
    - Кнопка **Ничья** предлагает ничью соперникам. Они могут ответить, пока не сделали ход. После отказа нужно подождать 5 ходов. Чтобы отозвать предложение, нажмите кнопку ещё раз.
    - Я отвечаю на предложение сразу. Если считаю, что могу выиграть, то отказываюсь.
    - В шашках я всегда соглашаюсь, если одна и та же позиция повторилась три раза. А ещё — если каждая сторона сделала 40 ходов одними дамками и без взятий. Там, где дамки ходят на любое расстояние, хватает от 15 до 25 ходов.
    - После стольких ходов дамками кнопка **Сдаться** позволяет и не доигрывать: тогда никто не выиграет и не проиграет.
    - Если выбрать `правила:Турнирные`, от таких ничьих не могут отказаться и люди. Американские шашки при этом начинаются с трёх ходов по жребию.
    - На каждый ход у вас есть день, а в игре со мной — неделя, если не выбрать другое `время`. Если время выйдет, вы проиграете. Пока я не в сети, ваши часы стоят.
    - Для быстрой игры выберите 15 или 30 секунд на ход. А `3+2` даёт 3 минуты на всю партию и добавляет по 2 секунды за каждый ваш ход. `5+3` и `10+5` — подольше. В быстрой игре на первый ход даётся минута, а часы ждут, пока к вам не придёт доска.
    - Если вы отошли, я упомяну вас, когда наступит ваш ход. Это можно выключить в `/settings`.
help-ratings =
    ### Рейтинг, подсказки и разбор
    - **Рейтинг** — это число, которое растёт, когда вы выигрываете, и падает, когда проигрываете.
    - Партия идёт **на рейтинг**, если два человека играют её на сервере с обычной начальной позиции и каждый сделал 3 хода. Чтобы сыграть просто так, начните её с параметром `рейтинг:False`.
    - На каждом сервере свой рейтинг для каждой игры и каждого вида шашек. Сначала он равен 1500 и помечен знаком «?», пока вы не сыграете достаточно партий.
    - С одним и тем же соперником можно сыграть три рейтинговые партии в день. Турнирные в это число не входят.
    - Для **медали** в `/leaderboard` нужно пять рейтинговых партий хотя бы с двумя соперниками. Таблица **Этот месяц** каждый месяц начинается заново.
    - Партии со мной меняют ваш **тренировочный рейтинг**, если вы не брали подсказок и не возвращали ходов. Выберите `уровень:Авто`, и я подстроюсь так, чтобы вы выигрывали примерно половину партий.
    - `/stats player` показывает ваш счёт с другим игроком.
    - `/hint` показывает, как сыграл бы я, и сообщает о подсказке сопернику. После этого партия пойдёт в рейтинг, только если вы проиграете.
    - `/undo` возвращает ваш последний ход. Я разрешаю всегда. Человек может отказать, а если согласится, партия не пойдёт в рейтинг.
    - **Разбор** показывает законченную партию ход за ходом и отмечает ошибки. А `/review` принимает и любую запись в формате PDN.
    - **Повтор** отправляет партию в чат в виде анимации.
help-privacy =
    ### Ваши данные
    Я не могу читать ваши сообщения: я вижу только, какими командами и кнопками вы пользуетесь.
    Вместе с вашим ID и именем в Discord я храню:
    - партии, которые вы играете или на которые вас вызвали, и ваши турниры
    - ваши рейтинги, результаты и счёт с каждым соперником
    - задачи, которые вы пробовали решить, ваши рейтинги в задачах и число дней подряд
    - ваши настройки, а также то, решили ли вы задачу дня на сервере и стали ли его чемпионом
    Ещё я храню каждую ссылку, которую даёт кнопка **Открыть доску**, пока не пройдут сутки после партии. Никому её не давайте: по ней любой сможет играть за вас.
    `/forget-me` сразу удаляет всё это, а из моих резервных копий вы исчезнете в течение недели.
    Чтобы сообщить о проблеме, напишите владельцу бота: как с ним связаться, сказано в профиле бота.


## Commands

option-opponent = Кого вызвать. Оставьте пустым для игры с ботом; выберите себя, чтобы играть за все стороны
option-level = Насколько сильно играет бот (по умолчанию средний уровень)
option-first = Кто ходит первым (по умолчанию с ботом — вы, а с человеком решает монетка)
option-clock = Время на партию или на ход (по умолчанию 1 день на ход, а с ботом — 7 дней)
option-variant = Вид шашек (по умолчанию американские, если на сервере не выбраны другие)
option-open = Разрешить любому здесь принять вызов
option-rated = Выберите False, чтобы сыграть просто так, без изменения рейтинга
option-players = Сколько будет игроков (по умолчанию 2)
option-board = Доска: звезда (по умолчанию), сфера, кольцо и другие
option-game-id = Какая партия (по умолчанию ваша последняя здесь)
option-game-kind = Какая игра (по умолчанию шашки)
shared-choices = { $choice ->
    [game-checkers] Шашки
    [game-chinese-checkers] Китайские шашки
    [variant-american] Американские (английские шашки, чекерс)
    [variant-free-jump] Вольные: как американские, но бить не обязательно
    [variant-international] Международные: доска 10×10, дамки ходят на любое расстояние
    [variant-russian] Русские
    [variant-brazilian] Бразильские: международные правила на доске 8×8
    [variant-pool] Пул-чекерс
    [variant-italian] Итальянские
    [variant-spanish] Испанские и португальские
    [level-auto] Авто: соперник вам по силам
    [level-beginner] Новичок
    [level-easy] Лёгкий
    [level-medium] Средний
    [level-hard] Сложный
    [level-expert] Эксперт
    [level-master] Мастер
    [first-me] Я
    [first-opponent] Мой соперник
    [first-random] По жребию
    [clock-3-2] 3+2: 3 минуты каждому плюс 2 секунды за ход
    [clock-5-3] 5+3: 5 минут каждому плюс 3 секунды за ход
    [clock-10-5] 10+5: 10 минут каждому плюс 5 секунд за ход
    [clock-15s] 15 секунд на ход
    [clock-30s] 30 секунд на ход
    [clock-1m] 1 минута на ход
    [clock-5m] 5 минут на ход
    [clock-1h] 1 час на ход
    [clock-1d] 1 день на ход
    [clock-3d] 3 дня на ход
    [clock-7d] 7 дней на ход
   *[other] { $choice }
}

command-checkers = Сыграть в шашки с другом или с ботом
    .help = `/checkers` начинает партию со мной. Параметр `соперник` вызывает друга, а `для-всех` — любого желающего. Укажите себя, чтобы играть за обе стороны. В параметре `вид` есть русские, международные и другие шашки.
    .opponent = { option-opponent }
    .level = { option-level }
    .first = { option-first }
    .clock = { option-clock }
    .open = { option-open }
    .rated = { option-rated }
    .variant = { option-variant }
    .rules = Турнирные правила: ничья, если игра зашла в тупик, и дебют по жребию в американских шашках
    .position = Начать со своей позиции в формате FEN, например B:W21,22,K23:B1,2
    .choices = { $choice ->
        [rules-standard] Обычные
        [rules-tournament] Турнирные
       *[other] { shared-choices }
    }
command-chinese-checkers = Сыграть в китайские шашки с друзьями или ботами на звезде, сфере или другой доске
    .help = `/chinese-checkers` работает так же. Параметр `игроки` даёт до шести мест, а `пригласить` оставляет их вашим друзьям.
    .opponent = { option-opponent }
    .level = { option-level }
    .first = { option-first }
    .clock = { option-clock }
    .open = { option-open }
    .rated = { option-rated }
    .players = { option-players }
    .board = { option-board }
    .invite = Если игроков 3 или больше: упомяните через @ тех, кому можно участвовать
    .pegs = Для двух игроков: сколько фишек у каждого, но не больше пятой части от числа лунок
    .choices = { shared-choices }
command-move = Ввести ход в вашей партии в этом канале
    .help = Ходите кнопками под доской или командой `/move`. Если есть кнопка **Открыть доску**, можно ходить и перетаскиванием.
    .move = Например, 11-15 или c3-e7
command-board = Перенести доску партии в самый низ чата
    .help = `/board` переносит доску в низ чата.
    .player = Чья партия (по умолчанию ваша)
command-draw = Предложить ничью или принять её
    .help = `/draw` предлагает ничью.
command-resign = Сдаться в вашей партии в этом канале
    .help = `/resign` сдаёт партию.
command-hint = Узнать, как сыграл бы бот. Ход увидите только вы, но соперник узнает о подсказке
    .help = `/hint` показывает, как сыграл бы я.
command-undo = Вернуть свой последний ход или попросить об этом
    .help = `/undo` возвращает ваш ход.
command-export = Скачать запись партии в виде файла PDN
    .help = `/export` присылает запись партии.
    .game = { option-game-id }
command-review = Разобрать ошибки в законченной партии или проанализировать позицию
    .help = `/review` показывает ошибки в партии.
    .game = { option-game-id }
    .pdn = Запись партии: вставьте её текст
    .file = Файл PDN размером до 1 МБ
    .position = Шашечная позиция для анализа в формате FEN
    .variant = Вид шашек, если он не указан в записи (по умолчанию американские)
    .choices = { shared-choices }
command-watch = Посмотреть, как боты играют друг с другом
    .help = `/watch` запускает партию между ботами.
    .game = { option-game-kind }
    .variant = { option-variant }
    .level = { option-level }
    .board = { option-board }
    .players = { option-players }
    .choices = { shared-choices }
command-opening = Узнать лучший дебют в китайских шашках или изучить дебюты в обычных
    .help = `/opening` показывает лучшие первые ходы.
    .game = Какая игра (по умолчанию китайские шашки)
    .board = { option-board }
    .moves = Сколько ходов (по умолчанию 5)
    .choices = { shared-choices }
command-puzzle = Решить шашечную задачу дня или задачу вам по силам
    .help = `/puzzle` каждый день даёт новую задачу. С параметром `игра` их будет больше.
    .game = Задача по этой игре, подобранная под ваш рейтинг в задачах
    .theme = Задача на эту тему, подобранная под ваш рейтинг в задачах
    .choices = { $choice ->
        [theme-two-for-one] Шашки: две за одну
        [theme-three-for-two] Шашки: три за две
        [theme-big-jump] Шашки: большое взятие
        [theme-sacrifice] Шашки: жертва
        [theme-in-and-out] Шашки: в дамки и обратно
        [theme-crowning] Шашки: проход в дамки
        [theme-king-jump] Шашки: взятие дамкой
        [theme-endgame] Шашки: окончание
        [theme-fewest-moves] Китайские шашки: кратчайший путь
        [theme-long-hop] Китайские шашки: длинный прыжок
        [theme-make-room] Китайские шашки: освобождение лунки
        [theme-step-back] Китайские шашки: шаг назад
       *[other] { shared-choices }
    }
command-practice = Потренироваться выигрывать шашечные окончания у бота, который не ошибается
    .help = `/practice` даёт окончание, которое нужно выиграть.
    .theme = Какое окончание (по умолчанию две дамки против одной)
command-games = Показать все партии, которые вы сейчас играете, на всех серверах и в чатах
    .help = `/games` показывает ваши партии, а с параметром `все` — партии сервера.
    .everyone = Показать открытые вызовы и партии всего сервера
command-stats = Посмотреть рейтинги и результаты игрока на этом сервере
    .help = `/stats` показывает ваши результаты.
    .player = Чья статистика (по умолчанию ваша). В ней будет и ваш счёт с этим игроком
command-leaderboard = Посмотреть таблицу лидеров этого сервера
    .help = `/leaderboard` показывает, кто здесь сильнее всех.
    .game = { option-game-kind }
    .variant = { option-variant }
    .period = Какие партии считать (по умолчанию за всё время)
    .choices = { $choice ->
        [period-all] Всё время
        [period-month] Этот месяц
       *[other] { shared-choices }
    }
command-settings = Выбрать свой язык, внешний вид досок и нужно ли вас упоминать
    .help = `/settings` настраивает язык, доски и упоминания.
    .language = На каком языке мне с вами говорить (по умолчанию как в вашем Discord)
command-forget-me = Удалить ваше имя и ID из всего, что хранит kingme
    .help = `/forget-me` удаляет ваши данные.
command-help = Узнать правила игр и команды
    .help = `/help` объясняет правила.
    .topic = О чём рассказать
    .choices = { $choice ->
        [topic-commands] Команды
        [topic-checkers] Как играть в шашки
        [topic-variants] Виды шашек: русские, международные и другие
        [topic-chinese-checkers] Как играть в китайские шашки
        [topic-boards] Сфера и другие доски
        [topic-draws] Ничьи и часы
        [topic-ratings] Рейтинг, подсказки и разбор
        [topic-club] Турниры и настройка сервера
        [topic-privacy] Ваши данные
       *[other] { $choice }
    }
command-end-game = Завершить чужую партию без изменения рейтинга
    .help = `/end-game` позволяет модератору завершить партию.
    .player = Один из её игроков (нужен, если здесь несколько партий)
command-setup = Настроить на сервере канал для игр, ветки, задачу дня, роль чемпиона, вид шашек и язык
    .help = `/setup` настраивает сервер.
    .channel = Начинать партии только в этом канале
    .threads = Создавать отдельную ветку для каждой партии между людьми
    .puzzle = Каждый день публиковать задачу в этом канале
    .champion = Роль без прав для победителя каждого регулярного турнира
    .variant = В какие шашки играют, если никто не выбрал другие
    .language = Язык партий и сообщений, которые здесь видят все
    .clear = Снова выключить одну из этих настроек
    .choices = { shared-choices }
command-tournament = Открыть турнир в этом канале или показать тот, который здесь уже есть
    .help = `/tournament` открывает турнир для всех желающих.
    .format = Как составлять пары (по умолчанию швейцарская система)
    .game = { option-game-kind }
    .board = Для китайских шашек: звезда (по умолчанию), сфера, кольцо и другие
    .rules = Для шашек. Турнирные правила: ничья, если игра зашла в тупик, и дебют по жребию в американских
    .variant = { option-variant }
    .clock = Время на ход или на партию (по умолчанию 1 день на ход)
    .rated = { option-rated }
    .rounds = Для швейцарской системы: число туров (по умолчанию сколько нужно, чтобы выявить победителя)
    .name = Как назвать турнир, не больше 60 символов
    .starts = Когда турнир начнётся сам (по умолчанию — когда вы нажмёте «Начать»)
    .repeat = Проводить турнир каждую неделю или каждый месяц. Нужно право «Управлять сервером»
    .choices = { $choice ->
        [format-swiss] Швейцарская: несколько туров для всех, до 64 игроков
        [format-round-robin] Круговая: каждый играет с каждым, до 16 игроков
        [format-knockout] Олимпийская: проигравший выбывает, до 64 игроков
        [rules-standard] Обычные
        [rules-tournament] Турнирные
        [starts-15m] Через 15 минут
        [starts-1h] Через 1 час
        [starts-1d] Через 1 день
        [starts-3d] Через 3 дня
        [starts-7d] Через 7 дней
        [repeat-weekly] Каждую неделю
        [repeat-monthly] Каждый месяц
       *[other] { shared-choices }
    }


## Reviews, analysis and puzzles on the touch board

touch-link-study =
    Вот ваша личная доска: на ней можно листать партию и ходить перетаскиванием.
    -# Ссылка работает сутки или пока вы не откроете здесь другой разбор или анализ.
touch-link-puzzle =
    Вот ваша личная доска: на ней можно решить эту задачу, делая ходы перетаскиванием. Решение засчитывается так же, как здесь.
    -# Никому не давайте эту ссылку: по ней любой сможет решать задачи за вас. Она работает сутки или пока вы не откроете здесь другую задачу.
button-touch-study = Смотреть на доске
button-touch-solve = Решать на доске
button-back-to-puzzle = К задаче
touch-study-replaced = Вы открыли новую доску, поэтому эта ссылка больше не работает. Перейдите по самой новой.
touch-study-expired = Этой ссылке больше суток, поэтому она уже не работает. Чтобы получить новую, нажмите «Открыть доску» в чате.
touch-finding-mistakes = Ищу ошибки…
touch-finding-lines = Ищу лучшие ходы…
touch-review-guide = Сделайте любой ход, чтобы проверить свою идею.
page-gauge = У кого перевес
page-graph = Как шла партия
page-best-lines = Хорошие ходы
page-fen = FEN
page-mistake = { $said } Это ошибка.
page-blunder = { $said } Это грубая ошибка.


## The language itself

language-name = Русский
language-locales = ru
language-from = с из
language-to = на


## The names of commands, options and boards

name-of-command =
    .checkers = шашки
    .chinese-checkers = китайские-шашки
    .tournament = турнир
    .move = ход
    .board = доска
    .draw = ничья
    .resign = сдаться
    .hint = подсказка
    .undo = вернуть-ход
    .export = скачать
    .review = разбор
    .watch = смотреть
    .opening = дебют
    .puzzle = задача
    .practice = тренировка
    .games = партии
    .stats = статистика
    .leaderboard = лидеры
    .settings = настройки
    .forget-me = забыть-меня
    .help = помощь
    .end-game = завершить-партию
    .setup = настроить-сервер
name-of-option =
    .board = доска
    .champion = чемпион
    .channel = канал
    .clear = выключить
    .clock = время
    .everyone = все
    .file = файл
    .first = первый-ход
    .format = система
    .game = игра
    .invite = пригласить
    .language = язык
    .level = уровень
    .move = ход
    .moves = ходы
    .name = название
    .open = для-всех
    .opponent = соперник
    .pdn = pdn
    .pegs = фишки
    .period = период
    .player = игрок
    .players = игроки
    .position = позиция
    .puzzle = задача
    .rated = рейтинг
    .repeat = повторять
    .rounds = туры
    .rules = правила
    .starts = начало
    .theme = тема
    .threads = ветки
    .topic = раздел
    .variant = вид
name-of-board =
    .star = звезда
    .small-star = мини-звезда
    .diamond = ромб
    .ring = кольцо
    .sphere = сфера
    .six-sphere = сфера-6
    .torus = тор


## Choosing a language

choice-language-auto = Как в моём Discord
settings-language = Ваш язык — **{ $language }**. Сменить его можно командой `/settings language`.
settings-language-auto = Ваш язык такой же, как в вашем Discord: **{ $language }**. Сменить его можно командой `/settings language`.
setup-language = 🟢 `язык`: язык новых партий и других общих сообщений — **{ $language }**.
setup-language-off = ⚪ Настройка `язык` выключена: каждая партия идёт на языке того, кто её начал.


## The playground, a chat on one's own computer, where a seat is a pretend person. This is plain text.

playground-seat = Игрок { $number }
playground-yes = Да
playground-no = Нет
playground-me = я

playground-unknown-command = Такой команды нет. Введите /, чтобы увидеть все.
playground-chatter = В этом чате есть только бот. Введите ход, например 11-15, или /, чтобы увидеть команды.
playground-for-moderators = Команда /{ $command } только для модераторов: переключитесь на игрока 4.
playground-no-options = У команды /{ $command } нет параметров.
playground-no-such-option = Пишите каждый параметр в виде имя:значение. Параметры команды /{ $command }: { $options }.
playground-option-twice = Параметр «{ $option }» указан дважды.
playground-option-missing = Нужно указать параметр «{ $option }».
playground-option-too-long = В параметре «{ $option }» может быть не больше { most-characters-genitive }.
playground-option-seats = В параметре «{ $option }» должны быть имена игроков, например @{ $first } @{ $second }.
playground-option-one-of = В параметре «{ $option }» должно быть одно из этих значений: { $values }.
playground-option-number = В параметре «{ $option }» должно быть целое число от { $least } до { $most }.
playground-option-person = В параметре «{ $option }» должно быть имя игрока, «{ playground-me }» или kingme.
playground-option-upload = Параметр «{ $option }» выбирают в форме команды: введите / и выберите команду.
playground-too-many-seats = Игроков может быть не больше { $most }.
playground-no-such-seat = Такого игрока нет.
playground-unfit-name = Имя пишется в одну строку, и в нём может быть не больше { most-characters-genitive }.
playground-unsaved = Не удалось сохранить игроков: { $cause }.
playground-message-gone = Этого сообщения больше нет.
playground-thread-gone = Этой ветки больше нет.
playground-no-answer = kingme не ответил. Возможно, причина записана в его журнале.
playground-no-file = В этом сообщении нет файла.
playground-not-private = Убрать можно лишь такое сообщение, которое видите только вы.
playground-cannot-open = Эту партию не удаётся открыть.


## The playground's page. It fills in each value by itself, so these have no selectors: word them to suit any number.

playground-page-title = Песочница kingme
playground-page-subtitle = песочница
playground-page-welcome = Шашки и китайские шашки
playground-page-about = Это бот kingme — такой же, как в Discord, только работает он на вашем компьютере. Выберите игру и нажимайте кнопки под доской или нажмите на саму доску, чтобы ходить перетаскиванием. Каждый игрок ведёт одну партию за раз и может вызвать другого.
playground-page-needs-script = Для песочницы нужен JavaScript.
playground-page-offline = kingme не запущен. Запустите его снова, и ваши партии вернутся.
playground-page-unreachable = Нет связи с kingme.

playground-page-seat = { playground-seat }
playground-page-seats = Игроки
playground-page-playing-as = Вы играете как
playground-page-play-as = Играть как { $name }
playground-page-you = { $name } (вы)
playground-page-someone = кто-то
playground-page-moderator = модератор
playground-page-champion = чемпион
playground-page-pinged = упоминание
playground-page-rename = Переименовать
playground-page-rename-seat = Переименовать игрока { $number }
playground-page-name = Имя
playground-page-add-seats = Добавить игроков
playground-page-add-seats-about = Сейчас игроков: { $count }. Всего их может быть { $most }: этого хватит на самый большой турнир (/tournament).
playground-page-how-many = Сколько добавить?
playground-page-add = Добавить

playground-page-new = Игра
playground-page-type-a-move = Введите ход
playground-page-send = Ввод
playground-page-line = Ход или команда
playground-page-all-commands = Все команды
playground-page-suggestions = Варианты
playground-page-default = По умолчанию
playground-page-cancel = Отменить

playground-page-messages = Сообщения
playground-page-new-messages = Новые сообщения ↓
playground-page-thinking = kingme думает…
playground-page-used = использует { $command }
playground-page-only-you = Это видите только вы
playground-page-dismiss = Убрать
playground-page-download = Скачать { $file }
playground-page-full-size = Открыть в полном размере
playground-page-go-to-game = перейти к партии
playground-page-message-gone = Этого сообщения больше нет. Если партия ещё идёт, её снова покажет /board.
playground-page-only-here = Только в песочнице
playground-page-join-all = Записать всех игроков ({ $count })
playground-page-channels = Каналы
playground-page-channels-and-threads = Каналы и ветки
playground-page-back-to-channel = Вернуться в канал
playground-page-unread = новых: { $count }
playground-page-deleted = удалён

playground-page-tap-the-board = Нажмите на доску, чтобы ходить перетаскиванием
playground-page-open-touch = Открыть сенсорную доску
playground-page-touch-board = Сенсорная доска
playground-page-board = Доска
playground-page-back-to-chat = ← Вернуться в чат

playground-page-start = С чего начнём?
playground-page-start-more = Чтобы выбрать уровень, время или другую доску, нажмите / и выберите игру.
playground-page-checkers = Шашки
playground-page-checkers-detail = Против бота
playground-page-variants = Другие шашки
playground-page-variants-detail = Русские, международные и другие
playground-page-chinese = Китайские шашки
playground-page-chinese-detail = Против бота, на звезде
playground-page-sphere = Сфера
playground-page-sphere-detail = Китайские шашки на шаре
playground-page-one-screen = Вдвоём за одним экраном
playground-page-one-screen-detail = Шашки, ходите по очереди
playground-page-challenge = Вызвать игрока
playground-page-challenge-detail = Потом примите вызов за него
playground-page-puzzle = Задача дня
playground-page-puzzle-detail = Найдите победный ход
playground-page-watch = Игра ботов
playground-page-watch-detail = Шесть ботов на звезде
playground-page-tournament = Турнир
playground-page-tournament-detail = Для игроков, по ветке на партию
playground-page-learn = Научиться играть
playground-page-learn-detail = Правила и команды
