### Spanish, for Spain and Latin America. This translation is model-made, and no native speaker has checked it.
### docs/languages.md says how to correct it.


## Helpers
##
## A side is named for its pieces, as in "las blancas", so it takes a plural verb. Every game's name is feminine plural.

# On its own, as a label.
side = { $side ->
   *[red] Rojas
    [white] Blancas
    [black] Negras
    [blue] Azules
    [yellow] Amarillas
    [green] Verdes
    [purple] Moradas
    [orange] Naranjas
}
side-plural = { $side ->
   *[red] rojas
    [white] blancas
    [black] negras
    [blue] azules
    [yellow] amarillas
    [green] verdes
    [purple] moradas
    [orange] naranjas
}
side-feminine = { $side ->
   *[red] roja
    [white] blanca
    [black] negra
    [blue] azul
    [yellow] amarilla
    [green] verde
    [purple] morada
    [orange] naranja
}
side-masculine = { $side ->
   *[red] rojo
    [white] blanco
    [black] negro
    [blue] azul
    [yellow] amarillo
    [green] verde
    [purple] morado
    [orange] naranja
}
other-side = { $other ->
   *[red] rojas
    [white] blancas
    [black] negras
    [blue] azules
}
# At the start of a sentence.
named = { $who ->
   *[player] { $player }
    [side] Las { side-plural }
}
# Further on in a sentence.
named-inside = { $who ->
   *[player] { $player }
    [side] las { side-plural }
}
other-named = { $who ->
   *[player] { $opponent }
    [side] las { other-side }
}
named-wins = { $who ->
   *[player] Gana { named-inside }
    [side] Ganan { named-inside }
}
game = { $game ->
   *[checkers] damas americanas
    [free-jump] damas de captura libre
    [international] damas internacionales
    [russian] damas rusas
    [brazilian] damas brasileñas
    [pool] damas pool
    [italian] damas italianas
    [spanish] damas españolas
    [chinese-checkers] damas chinas
}
game-title = { $game ->
    [checkers] Damas americanas
    [free-jump] Damas de captura libre
    [international] Damas internacionales
    [russian] Damas rusas
    [brazilian] Damas brasileñas
    [pool] Damas pool
    [italian] Damas italianas
    [spanish] Damas españolas
    [chinese-checkers] Damas chinas
   *[other] { game }
}
game-short = { $game ->
   *[checkers] Americanas
    [free-jump] Captura libre
    [international] Internacionales
    [russian] Rusas
    [brazilian] Brasileñas
    [pool] Pool
    [italian] Italianas
    [spanish] Españolas
    [chinese-checkers] Damas chinas
}
game-command = { $game ->
    [checkers] `/checkers variant:american`
    [chinese-checkers] `/chinese-checkers`
   *[other] `/checkers variant:{ $game }`
}
level = { $level ->
    [beginner] principiante
    [easy] fácil
   *[medium] medio
    [hard] difícil
    [expert] experto
    [master] maestro
}
difficulty = { $difficulty ->
    [easy] fácil
   *[medium] medio
    [hard] difícil
}
place = { $place }.º
question = { $question ->
   *[draw] oferta de tablas
    [undo] petición de deshacer
}
departure = { $how ->
    [time] se quedó sin tiempo
   *[left] se fue
}
start-commands = `/checkers` o `/chinese-checkers`


## Lists and numbers

list-separator = {", "}
list-and = { $items } y { $last }
list-or = { $items } o { $last }
list-and-more = { $items } y { $count } más
list-or-more-moves = { $items } o { $count } más
list-or-more-holes = { $count ->
    [one] { $items } o { $count } casilla más
   *[other] { $items } o { $count } casillas más
}
decimal-mark = ,


## Players, and a game's terms

name-kingme = kingme
name-bot = kingme ({ level })
name-anonymous = Anónimo
title-on-board = { game-title } en el tablero { $board }
variant-line = 📜 **{ game-title }**: { variant-rules }.
variant-rules = { $game ->
   *[checkers] capturar es obligatorio, los peones solo capturan hacia delante y las damas se mueven de casilla en casilla
    [free-jump] son como las damas americanas, pero capturar nunca es obligatorio
    [international] el tablero es de 10×10, los peones también capturan hacia atrás, las damas vuelan a cualquier distancia y hay que capturar el mayor número de fichas
    [russian] los peones también capturan hacia atrás, las damas vuelan a cualquier distancia y el peón que corona en plena captura sigue como dama
    [brazilian] los peones también capturan hacia atrás, las damas vuelan a cualquier distancia y hay que capturar el mayor número de fichas
    [pool] los peones también capturan hacia atrás, las damas vuelan a cualquier distancia y hay que capturar, pero tú eliges por dónde
    [italian] un peón no puede capturar una dama, y hay que capturar el mayor número de fichas, con una dama si se puede
    [spanish] las damas vuelan a cualquier distancia, los peones solo capturan hacia delante y hay que capturar el mayor número de fichas y, si hay empate, el mayor número de damas
}
terms-set-up = desde una posición elegida
terms-pegs = { $count ->
    [one] { $count } ficha por bando
   *[other] { $count } fichas por bando
}
terms-tournament = reglas de torneo
terms-days = { $count ->
    [one] { $count } día por jugada
   *[other] { $count } días por jugada
}
terms-hours = { $count ->
    [one] { $count } hora por jugada
   *[other] { $count } horas por jugada
}
terms-minutes = { $count ->
    [one] { $count } minuto por jugada
   *[other] { $count } minutos por jugada
}
terms-seconds = { $count ->
    [one] { $count } segundo por jugada
   *[other] { $count } segundos por jugada
}
terms-game-clock = { $minutes } minutos por bando, más { $seconds } segundos por jugada
terms-rated = puntuada
terms-unrated = no puntuada
terms-casual = amistosa, no puntuada
terms-takeback = no puntuada porque se deshizo una jugada
terms-hint = no puntuada porque se usó una pista
head-to-head = ⚔️ El marcador hasta ahora: { $first } **{ $score }** { $second }
tournaments-won = { $count ->
    [one] 🏆 { $player } ha ganado { $count } torneo aquí.
   *[other] 🏆 { $player } ha ganado { $count } torneos aquí.
}
daily-limit = Esta partida **no es puntuada**: las mismas dos personas solo pueden jugar { $count } partidas puntuadas al día.
terms-forfeit = no puntuada: alguien no llegó a mover
terms-too-short = no puntuada: menos de 3 jugadas por bando


## Challenges and lobbies

challenge = { $target }, ¡{ $sender } te reta a una partida de **{ game }**!
challenge-rematch = { $target }, ¡{ $sender } quiere la **revancha** a las { game }!
challenge-open = { $sender } busca rival para jugar a las **{ game }**. ¡Cualquiera puede aceptar!
challenge-side = { $sender } juega con las { side-plural }.
challenge-random-sides = Lanzaré una moneda para ver quién empieza.
challenge-set-up = La partida empieza desde esta posición: `{ $fen }`
challenge-closed = { $closure ->
    [declined] El reto de { $sender } a las { game } fue rechazado.
    [cancelled] El reto de { $sender } a las { game } se canceló.
    [withdrawn] El reto de { $sender } a las { game } se retiró.
   *[lapsed] Nadie respondió a tiempo al reto de { $sender } a las { game }.
}
challenge-unseen = El reto está cerrado. { problem-forced-private }
lobby = { $sender } prepara una partida de { game } para **{ $count } jugadores**. ¡Cualquiera puede unirse!
lobby-kept = { $sender } prepara una partida de { game } para **{ $count } jugadores**. Solo pueden unirse las personas invitadas.
lobby-rematch = ¡{ $sender } quiere la **revancha** a las { game }, con los mismos jugadores!
lobby-awaited = { $guests }: ¡para jugar, basta con tocar **Unirse**!
lobby-empty-seat = (asiento libre)
lobby-begins = La partida empieza cuando se ocupen todos los asientos. { $sender } también puede tocar Empezar, y los asientos libres serán para bots.
lobby-closed = { $closure ->
    [declined] La invitación de { $sender } a jugar a las { game } fue rechazada.
    [cancelled] La invitación de { $sender } a jugar a las { game } se canceló.
    [withdrawn] La invitación de { $sender } a jugar a las { game } se retiró.
   *[lapsed] La invitación de { $sender } a jugar a las { game } se cerró porque la partida no empezó a tiempo.
}
disbanded = Saliste, así que esa partida no se jugará.
joined-rematch = Ya estás en la revancha. Empezará cuando se unan todos: { $link }
rematch-without-someone = Alguien de esa partida ya no está, así que un bot ocupa su asiento.
invitation-lapses = se cierra { $when }

button-accept = Aceptar
button-decline = Rechazar
button-cancel = Cancelar
button-join = Unirse
button-leave = Salir
button-add-bot = Añadir bot
button-remove = Quitar
button-yes-leave = Sí, salir
button-start = Empezar


## The text above a board

paired-heading = 🏟️ **Ronda { $round }** · { $event }
paired-unfinished = Si el torneo sigue, esta partida cuenta como tablas.
paired-next = -# La tabla de posiciones está en { $channel }. Si tienes otra partida, te avisaré en un hilo nuevo.
line-up-clock = { $player } `{ $time }`
line-up-pair = { $first }  contra  { $second }
line-up-left = { $player } ({ departure } y quedó en el puesto { $place }; un bot sigue en su lugar)
line-up-finished = { $player } (terminó en el puesto { $place })
played-ballot = 🎲 Elegí las primeras jugadas al azar: **{ $moves }**.
played = { $who ->
   *[player] { named } jugó **{ $move }**.
    [side] { named } jugaron **{ $move }**.
}
played-jump = { $who ->
   *[player] { named } jugó **{ $move }** y capturó
    [side] { named } jugaron **{ $move }** y capturaron
} { $count ->
    [one] { $count } ficha.
   *[other] { $count } fichas.
}
turn-bot = { $who ->
   *[player] { $badge } **{ named }** está pensando…
    [side] { $badge } **{ named }** están pensando…
}
turn-person = { $player }: **juegan las { side-plural }**. El tiempo se acaba { $when }.
turn-must-jump = { $player }: **juegan las { side-plural }** y **deben capturar**. El tiempo se acaba { $when }.
first-move = -# ⏱️ Tienes un minuto para tu primera jugada. Después empieza a correr tu reloj.
first-move-paired = -# ⏱️ Haz tu primera jugada en menos de un minuto o perderás la partida. Después empieza a correr tu reloj.
guide-checkers = { $squares ->
   *[numbers] -# Toca una jugada abajo. El primer número dice dónde está la ficha, y el último, adónde llega. Las reglas están en `/help`.
    [letters] -# Toca una jugada abajo. La primera casilla dice dónde está la ficha, y la última, adónde llega. Las reglas están en `/help`.
}
guide-most-pieces = -# Debes hacer la jugada que captura más fichas. Aquí captura { $count }.
guide-peg = -# Toca abajo el nombre de una ficha y luego una casilla. Lleva tus fichas al otro lado antes que nadie. Las reglas están en `/help`.
guide-long-way = -# Un botón verde es una ficha que puede avanzar mucho saltando.
guide-hole = ¿Adónde va **{ $peg }**? Puede llegar a cualquier casilla marcada.
hint-taken = 💡 { $player } pidió una pista.
hint-taken-rated = 💡 { $player } pidió una pista. Ahora la partida solo será puntuada si esa persona pierde.
stall-warning = { $count ->
    [one] ⏳ Nadie se acerca a su meta. Si esto sigue así, la partida terminará dentro de { $count } jugada.
   *[other] ⏳ Nadie se acerca a su meta. Si esto sigue así, la partida terminará dentro de { $count } jugadas.
}
claim-repetition = La misma posición se ha dado tres veces. Ahora basta con tocar **Ofrecer tablas** para que la partida acabe en tablas.
claim-king-moves = En { $count } jugadas por bando solo se han movido damas y no ha habido capturas. Ahora basta con tocar **Ofrecer tablas** para que la partida acabe en tablas.
offer-draw = 🤝 { $player } **ofrece tablas**. { $others }, ¿de acuerdo?
offer-draw-one-device = 🤝 **Las { side-plural }** ofrecen tablas.
offer-undo = ↩️ { $player } **pide deshacer su última jugada**. { $others }, ¿de acuerdo?
offer-lapsed = La { question } de { named-inside } ya no vale, porque la partida siguió sin que hubiera respuesta.
private-board = -# Solo tú ves este tablero. No cambiará aunque la partida siga.

remark-taken-back = ↩️ Se deshizo el último turno.
remark-draw-declined = { $player } rechazó las tablas.
remark-undo-refused = { $player } no aceptó deshacer la jugada.
remark-retracted = { $player } retiró su { question }.
remark-ended-by = { $player } puso fin a esta partida.
bot-draw-claimable = 🤖 Acepto las tablas: las reglas te dan derecho a ellas.
bot-draw-proved-draw = 🤖 Acepto las tablas: nadie puede ganar si el otro no se equivoca.
bot-draw-proved-loss = 🤖 Acepto las tablas: ¡yo iba a perder!
bot-draw-behind = 🤖 Acepto las tablas: llevas ventaja.
bot-draw-going-nowhere = 🤖 Acepto las tablas: ni tú ni yo conseguimos avanzar.
bot-draw-proved-win = 🤖 Gracias, pero no quiero tablas: ya sé cómo ganar. { bot-draw-wait }
bot-draw-too-early = 🤖 Gracias, pero no quiero tablas: la partida acaba de empezar. { bot-draw-wait }
bot-draw-ahead = 🤖 Gracias, pero no quiero tablas: creo que llevo ventaja. { bot-draw-wait }
bot-draw-still-play = 🤖 Gracias, pero no quiero tablas: todavía queda mucho por jugar. { bot-draw-wait }
bot-draw-wait = { $count ->
    [one] Podrás volver a ofrecerlas cuando hagas { $count } jugada.
   *[other] Podrás volver a ofrecerlas cuando hagas { $count } jugadas.
}

obstacle-not-installed = No me han añadido aquí, así que puede que los avisos no lleguen.
obstacle-private-thread = No estoy en este hilo privado, así que puede que los avisos no lleguen. Mencióname aquí una vez para que pueda entrar.
obstacle-connect = Puede que los avisos no lleguen a este canal de voz hasta que un moderador me dé el permiso Conectar.
obstacle-thread-closed = Este hilo estaba archivado o bloqueado, así que no pude escribir en él.
obstacle-permission = Puede que los avisos no lleguen aquí hasta que un moderador me dé el permiso { $permission ->
    [view-channel] Ver canal
    [send-messages] Enviar mensajes
    [send-messages-in-threads] Enviar mensajes en hilos
    [attach-files] Adjuntar archivos
   *[unknown] Ver canal, Enviar mensajes o Adjuntar archivos
}.
advice-no-bot = Para que haya puntuaciones y avisos, tienen que añadirme a este servidor. Quien lo gestione puede hacerlo aquí: { $link }
obstacle-unrated = La partida no es puntuada. Si se acaba el tiempo, lo verás cuando alguien toque un botón.

no-uploads = -# Ahora mismo Discord no me deja enviar imágenes ni archivos aquí.
diagram-checkers = -# Las `x` son las { side-plural } y las `o`, las blancas. Una mayúscula es una dama.
diagram-chinese = -# { $sides }. Para saber el número de una casilla, cuenta desde la izquierda de su fila.
diagram-picked = -# `@` es la ficha que elegiste. Puede llegar a cualquier `*`.

button-back = Volver
button-more-moves = Más jugadas
button-hint = Pista
button-undo = Deshacer
button-open-board = Abrir tablero
button-offer-draw = Ofrecer tablas
button-resign = Rendirse
button-stop = Detener
button-rematch = Revancha
button-review = Revisar
button-replay = Repetición
button-accept-draw = Aceptar tablas
button-decline-draw = Rechazar tablas
button-allow-undo = Dejar deshacer
button-refuse-undo = No deshacer
button-withdraw = Retirar
button-turn-left = Girar ←
button-turn-right = Girar →
button-turn-up = Girar ↑
button-turn-down = Girar ↓
button-previous-page = Página anterior
button-next-page = Página siguiente


## How a game ended

ending-aborted = **Partida anulada**: el tiempo se acabó antes de que movieran los dos bandos.
ending-stopped = **Partida detenida** antes del final.
ending-unfinished = **Partida sin terminar** y sin resultado.
ending-drawn = 🤝 **Tablas**: { $reason ->
   *[agreement] los dos bandos se pusieron de acuerdo
    [repetition] la misma posición se dio tres veces
    [no-progress] nadie avanzaba, y a los dos bandos les faltan los mismos pasos
}.
ending-king-moves = 🤝 **Tablas**: en { $count } jugadas por bando solo se movieron damas y no hubo capturas.
ending-won = 🏆 **{ named-wins }**: { ending-reason }.
ending-reason = { $who ->
   *[player] { $reason ->
        [resignation] { other-named } se rindió
        [time] { other-named } se quedó sin tiempo
        [forfeit] { other-named } no llegó a mover
        [no-progress] nadie avanzaba, y a { other-named } le faltan más pasos
        [no-pieces] { other-named } se quedó sin fichas
        [no-move] { other-named } no puede mover
        [goal-shared] su meta está llena, contando las fichas que { other-named } dejó allí
       *[goal-full] su meta está llena
    }
    [side] { $reason ->
        [resignation] { other-named } se rindieron
        [time] { other-named } se quedaron sin tiempo
        [forfeit] { other-named } no llegaron a mover
        [no-progress] nadie avanzaba, y a { other-named } les faltan más pasos
        [no-pieces] { other-named } se quedaron sin fichas
        [no-move] { other-named } no pueden mover
        [goal-shared] su meta está llena, contando las fichas que { other-named } dejaron allí
       *[goal-full] su meta está llena
    }
}
ending-crowd-won = 🏆 **{ named-wins }**: { $reason ->
    [stayed] todos los demás se fueron antes
    [nearest] nadie llegó más cerca de su meta
   *[goal-full] su meta está llena
}.
ending-first-shared = **Fin de la partida**: el primer puesto es compartido.
ending-all-agreed = 🤝 **Tablas**: todos se pusieron de acuerdo.
ending-rest-agreed = Los demás acordaron no seguir.
ending-no-progress = Nadie avanzaba, así que deciden los pasos que faltan hasta cada meta.
ending-by-distance = Los bots no siguen jugando solos. Cuanto más cerca está un bot de su meta, mejor es su puesto.
ending-place = **{ place }** { $player }
ending-place-left = **{ place }** { $player } ({ departure })


## Pings, questions and records

ping-start = { $player }, ya empezó tu partida de la ronda { $round } ({ $event }). Juegas con las { side-plural }: { $link }
ping-turn = { $player }, te toca en tu partida de { game }: { $link }
ping-reminder = ⏰ { $player }, tu tiempo en la partida de { game } se acaba { $when }: { $link }
ping-over = { $player }, tu partida de { game } terminó: { $link }
resign-one-device = ¿Se rinden las { side-plural }?
resign-pair = ¿Te rindes? Perderás esta partida.
resign-forfeit = ¿Te rindes? Aún no has movido, así que perderás sin jugar. Si eso pasa dos veces, quedas fuera del torneo.
resign-crowd = ¿Te rindes?
resign-hands-over = Un bot se encargará de las fichas. Quedarás en el puesto { $place } de { $count } con las { side-plural }, o en uno mejor si otros se van antes.
resign-ends = La partida terminará y quedarás en el puesto { $place } de { $count } con las { side-plural }.
resign-ends-first = Todos los demás ya se fueron, así que la partida terminará y ganarás con las { side-plural }.
resign-or-leave = Hace { $count } jugadas que no pasa nada, así que también puedes dejar la partida sin que nadie gane ni pierda.
resign-dismiss = -# Para seguir jugando, descarta este mensaje.
button-yes-resign = Sí, me rindo
button-leave-unfinished = Dejar sin terminar
resigned = Te rendiste.
resigned-crowd = Te rendiste. Quedaste en el puesto { $place } de { $count } con las { side-plural }.
retracted = Retiraste tu propuesta.
left-unfinished = Dejaste la partida sin terminar.
done-shown = Listo. Todos pueden verlo en el tablero.
done-not-shown = Listo. El tablero del chat lo mostrará cuando alguien toque uno de sus botones.
hint = 💡 Yo jugaría **{ $move }**.
export = El registro de la partida de { game } entre { $players }.
replay = 🎞️ La repetición de la partida de { game } entre { $players }.


## Who is ahead

assessment-wins = Las { side-plural } tienen una forma segura de ganar.
assessment-cannot-win = Las { side-plural } no pueden quedar en primer lugar.
assessment-level = La partida está bastante igualada.
assessment-men-ahead = { $count ->
    [0] Las { side-plural } llevan una ligera ventaja.
    [1] Las { side-plural } llevan más o menos una ficha de ventaja.
   *[other] Las { side-plural } llevan unas { $count } fichas de ventaja.
}
assessment-moves-ahead = { $count ->
    [0] Las { side-plural } llevan una ligera ventaja.
    [1] Las { side-plural } llevan más o menos una jugada de ventaja.
   *[other] Las { side-plural } llevan unas { $count } jugadas de ventaja.
}
assessment-moves-behind = { $count ->
    [0] Las { side-plural } van un poco por detrás.
    [1] Las { side-plural } van más o menos una jugada por detrás.
   *[other] Las { side-plural } van unas { $count } jugadas por detrás.
}


## Reviews

turns = { $count ->
    [0] sin turnos
    [one] { $count } turno
   *[other] { $count } turnos
}
contents = { $count ->
    [one] Encontré una partida. Tócala para verla.
   *[other] Encontré { $count } partidas. ¿Cuál quieres ver?
}
contents-game = { $first } contra { $second }, { turns }, { $result }
contents-unreadable = no se puede leer: { $cause }
button-game = Partida { $number }
button-leap-back = { $count } atrás
button-leap-on = { $count } adelante

review-heading = -# Revisión · { $title }
review-start = { $count ->
    [0] En esta partida no se hizo ninguna jugada.
   *[other] Este es el inicio. La partida tiene { turns }.
}
review-waiting = -# Sigo buscando errores. Irán apareciendo mientras avanzas.
review-mistake = ❓ **Eso fue un error.** Era mejor **{ $move }**.
review-blunder = ‼️ **Eso fue un error grave.** Era mejor **{ $move }**.
review-next = Ahora yo jugaría { $move }.
review-mistakes = Errores: { $tallies }.
review-tally = { $count } de las { side-plural }
button-first = Inicio
button-previous = Anterior
button-next = Siguiente
button-last = Final
button-previous-mistake = Error anterior
button-next-mistake = Error siguiente


## Learning from a review

review-played = Las { side-plural } jugaron **{ $move }**.
review-mistake-next = ❓ **Ahora viene un error:** las { side-plural } jugaron { $move }. Era mejor **{ $better }**, como indica la flecha.
review-blunder-next = ‼️ **Ahora viene un error grave:** las { side-plural } jugaron { $move }. Era mejor **{ $better }**, como indica la flecha.
review-withheld = -# Esta posición es de una partida puntuada o de torneo que todavía estás jugando, así que no diré nada sobre ella.
review-won = 🏆 **{ named-wins }.**
review-drawn = 🤝 **Tablas.**
review-place = **{ place }** { side }
review-places = 🏁 Los puestos: { $places }.
review-no-result = El registro termina aquí, sin resultado.
why-punishment = ❓ Lo que sale mal después de **{ $move }**:
why-better = ✅ Lo que pasa con **{ $move }**, que era mejor:
why-line = ▸ { $moves }
why-arrow = -# Ahora las { side-plural } juegan { $move }, como indica la flecha.
why-even = Después de estas jugadas, ningún bando gana fichas. Lo que importa es dónde quedan.
why-gains = { $count ->
    [one] Con estas jugadas, las { side-plural } ganan una ficha.
   *[other] Con estas jugadas, las { side-plural } ganan { $count } fichas.
}
why-loses = { $count ->
    [one] Con estas jugadas, las { side-plural } pierden una ficha.
   *[other] Con estas jugadas, las { side-plural } pierden { $count } fichas.
}
why-race = Pasos que se avanzan con estas jugadas: { $own } para las { side-plural } y { $others } para el otro bando.
why-steps = Pasos que avanzan las { side-plural } en dos turnos, si los demás dan sus saltos más largos: **{ $own }**.
retry-task = Busca una jugada mejor que { $move } para las { side-plural }.
retry-best = ✅ **¡Sí!** La jugada es { $move }.
retry-sound = ✅ **¡Sí!** { $move } también es buena. Yo jugaría { $better }.
retry-same = ❌ { $move } es la jugada que se hizo en la partida.
retry-short = ❌ { $move } no avanza lo suficiente. Busca un salto largo, ahora o en tu próximo turno.
retry-poor = ❌ { $move } no sirve: la respuesta sería **{ $reply }**.
problem-own-running-position = Eso sería ayudarte en una partida puntuada o de torneo que todavía estás jugando. Vuelve cuando esa partida termine.
button-steps-back = Atrás { $count }
button-steps-on = Adelante { $count }
button-why = ¿Por qué?
button-try-again = Reintentar
button-better-line = Jugada mejor
button-punishment = Qué salió mal
button-back-to-review = A la revisión
button-flip = Girar
button-play-from-here = Jugar desde aquí


## Exploring a position

explore-heading = -# Análisis · { $title }
explore-wins = { $count ->
    [one] **Las { side-plural } ganan en { $count } jugada** si nadie se equivoca.
   *[other] **Las { side-plural } ganan en { $count } jugadas** si nadie se equivoca.
}
explore-drawn = **Son tablas** si nadie se equivoca.
explore-lines = Juegan las { side-plural }. Las mejores formas de seguir:
explore-line = ▸ `{ $worth }` { $moves }
explore-fen = -# FEN: `{ $fen }`
explore-guide = -# Haz las jugadas que quieras, con cualquier bando. La flecha indica la mejor.
worth-wins = gana en { $count }
worth-loses = pierde en { $count }
worth-draws = tablas
problem-exploration-expired = Ya no recuerdo esas jugadas. Vuelve a tocar Explorar en la revisión, o usa `/review` y pon el FEN en `posición`.
button-explore = Explorar


## The openings of American checkers

opening-name = { $opening ->
    [edinburgh] Edinburgh
    [double-corner] Double Corner
    [denny] Denny
    [kelso] Kelso
   *[old-faithful] Old Faithful
    [bristol] Bristol
    [dundee] Dundee
    [kelso-cross] Kelso Cross
    [switcher] Switcher
    [wagram] Wagram
    [boston] Boston
    [dyke] Dyke
    [pioneer] Pioneer
    [maid-of-the-mill] Maid of the Mill
    [douglas] Douglas
    [single-corner] Single Corner
    [cross] Cross
    [waterloo] Waterloo
    [slip-cross] Slip Cross
    [will-o-the-wisp] Will-o'-the-Wisp
    [nailor] Nailor
    [alma] Alma
    [old-fourteenth] Old Fourteenth
    [laird-and-lady] Laird and Lady
    [black-doctor] Black Doctor
    [glasgow] Glasgow
    [centre] Centre
    [fife] Fife
    [souter] Souter
    [whilter] Whilter
    [defiance] Defiance
    [second-double-corner] Second Double Corner
    [ayrshire-lassie] Ayrshire Lassie
    [bristol-cross] Bristol Cross
    [paisley] Paisley
}
opening-named = -# 📖 Apertura: { opening-name }
opening-balloted = -# 📖 Apertura: { opening-name } (primeras jugadas: { $moves })
book-heading = -# Libro de aperturas · { $title }
book-start = Toca una jugada para ver adónde lleva.
book-line = Hasta ahora: **{ $moves }**
book-sound = -# Las jugadas en verde son las que haría yo.
book-leads-to = ▸ **{ $move }**: { opening-name }
book-ends = Mi libro de aperturas termina aquí. Toca Explorar para seguir.
problem-book-options = `tablero` y `jugadas` son solo para las damas chinas.
button-back-to-book = Volver al libro


## Openings and puzzles

opening-heading = { $count ->
    [one] ### La mejor primera jugada en el tablero { $board }
   *[other] ### La mejor serie de { $count } jugadas para empezar en el tablero { $board }
}
opening-gain = { $count ->
    [one] Esta jugada es la que más acerca las fichas rojas a su meta, si el otro bando se queda en casa.
   *[other] Estas jugadas son las que más acercan las fichas rojas a su meta, si el otro bando se queda en casa.
}
opening-figures = -# Las distancias de las fichas al centro de la meta suman { $before } antes y { $after } después.

days = { $count ->
    [one] { $count } día
   *[other] { $count } días
}
puzzle-daily = ### Problema del día ({ difficulty })
puzzle-extra = ### Problema ({ difficulty })
puzzle-task = **Juegan las { side-plural } y ganan.** Solo hay una jugada que lo consigue.
puzzle-right = ✅ ¡Correcto! Las { side-plural } responden **{ $move }**. ¿Y ahora?
puzzle-solved = 🎉 **¡Resuelto!** Después de { $moves }, las { side-plural } tienen la partida ganada.
puzzle-revealed = La solución es **{ $moves }**.
puzzle-streak = -# 🔥 Llevas una racha de { days } resolviendo el problema del día. Tu récord es { $best }.
puzzle-streak-done = { puzzle-streak } El de hoy ya está hecho.
button-show-solution = Ver solución
button-another-puzzle = Otro: { difficulty }


## Endings for practice

practice-theme = { $theme ->
   *[two-kings] Dos damas contra una
    [king-and-man] Dama y peón contra dama
    [trap] Una dama encierra a otra
    [two-against-two] Dos damas contra dos
    [race] Dos peones contra dos
    [first-position] Primera posición
    [three-kings] Tres damas contra dos
    [extra-man] Dos damas y un peón contra dos damas
    [third-position] Tercera posición
}
practice-tip = 💡 { $theme ->
   *[two-kings] La dama blanca se esconde en una esquina de dos casillas. Entra en esa esquina con una dama para sacarla.
    [king-and-man] Corona primero tu peón, y mantén tu dama cerca para protegerlo.
    [trap] Frena a la dama blanca antes de que llegue a una esquina de dos casillas, y enciérrala en el borde.
    [two-against-two] Mantén las damas blancas cerca del borde, y busca cómo capturar las dos o encerrar una.
    [race] Cuenta los pasos. Corona primero y no dejes pasar a los peones blancos.
    [first-position] Saca a la dama blanca de su esquina, para que su peón tenga que avanzar y le estorbe.
    [three-kings] Pon tus damas en línea y fuerza un cambio. Así quedarán dos damas contra una.
    [extra-man] Lleva tu peón a la última fila, protegido por tus damas. Cambia fichas solo si sigues ganando.
    [third-position] Las damas blancas frenan a tu peón. Aléjalas antes de moverlo, y ten cuidado con los cambios.
}
practice-moves = { $count ->
    [one] **{ $count } jugada**
   *[other] **{ $count } jugadas**
}
practice-task = 🎯 Puedes ganar en { practice-moves }, por muy bien que me defienda.
practice-winning = ✅ Todavía puedes ganar: desde aquí, en { practice-moves }.
practice-drawn = ❌ **Se te escapó la victoria:** ahora puedo hacer tablas. Toca **Deshacer** hasta recuperarla.
practice-lost = ❌ **Se te escapó la victoria,** y ahora puedo ganar yo. Toca **Deshacer** hasta recuperarla.
terms-practice = práctica: { practice-theme }
button-next-ending = Otro final
problem-unknown-ending = No tengo ese final. Elige { $themes }.


## The automatic level

name-bot-auto = kingme (auto)
auto-level = ⚖️ Para ajustarme a tu puntuación de práctica, en esta partida juego en el nivel **{ level }**.
auto-between = ⚖️ Para ajustarme a tu puntuación de práctica, en esta partida juego entre los niveles **{ $weaker }** y **{ $stronger }**.
practice-rating-change = 📈 Puntuación de práctica: { $before } → **{ $after }** ({ $change })
button-next-level = Subir de nivel
stats-practice = - Puntuación de práctica: **{ $rating }**, más o menos como mi nivel { level }
stats-practice-line = { game-short } contra el bot


## Puzzles that fit

puzzle-theme = { $theme ->
   *[two-for-one] dos por una
    [three-for-two] tres por dos
    [big-jump] gran captura
    [sacrifice] sacrificio
    [in-and-out] entrar y salir
    [crowning] coronación
    [king-jump] captura con dama
    [endgame] final
    [fewest-moves] mínimo de jugadas
    [long-hop] salto largo
    [make-room] abrir paso
    [step-back] paso atrás
}
puzzle-game = { $kind ->
   *[checkers] damas
    [chinese-checkers] damas chinas
}
puzzle-themes = -# 🏷️ { $themes }
puzzle-rating = -# La puntuación de este problema es { $rating }. La tuya es { $own }.
puzzle-rating-change = 📈 Puntuación en problemas: { $before } → **{ $after }** ({ $change })
puzzle-refuted = ❌ Después de **{ $tried }**, las { side-plural } responden **{ $answer }** y se escapa la victoria.
puzzle-retry = Prueba otra jugada en lugar de esa. Con **Reintentar**, el tablero vuelve a quedar como estaba.
puzzle-no-streak = -# Ya viste la solución, así que este problema no cuenta para tu racha.
puzzle-fill = **Lleva todas las fichas a la punta de arriba en { $count } jugadas.** Solo hay una manera. Toca una ficha y luego una casilla.
puzzle-fill-right = { $count ->
    [one] ✅ ¡Correcto! Te queda **{ $count } jugada**.
   *[other] ✅ ¡Correcto! Te quedan **{ $count } jugadas**.
}
puzzle-slower = { $count ->
    [one] ❌ Después de **{ $tried }** aún necesitas { $count } jugada. Te pasas por { $extra }.
   *[other] ❌ Después de **{ $tried }** aún necesitas { $count } jugadas. Te pasas por { $extra }.
}
puzzle-filled = 🎉 **¡Resuelto!** Después de { $moves }, todas las fichas están dentro.
button-puzzle-again = Reintentar
button-next-puzzle = Otro problema
button-other-puzzle = Problema de { puzzle-game }
problem-theme-of-other-game = Ese tema es del otro juego: las { puzzle-game }. Quita `juego` o elige otro tema.
stats-puzzle-rating = { $count ->
    [one] **Problemas de { puzzle-game }**: puntuación de **{ $rating }** después de { $count } problema
   *[other] **Problemas de { puzzle-game }**: puntuación de **{ $rating }** después de { $count } problemas
}


## Ratings and lists of games

leaderboard = ### Clasificación de { game }
leaderboard-month = ### Clasificación de { game }: este mes
leaderboard-variants = -# Cada variante de damas tiene sus propias puntuaciones. Con `/leaderboard variant` puedes ver otra.
leaderboard-unqualified = -# Estos jugadores necesitan más partidas para ganar una medalla:
leaderboard-medals = -# Para ganar una medalla, juega { $games } partidas puntuadas contra al menos { $people } personas distintas.
leaderboard-month-rule = -# Aquí todos empiezan cada mes con 1500, y solo cuentan las partidas de este mes.
leaderboard-month-empty = Este mes nadie ha jugado aquí una partida puntuada. ¡Reta a alguien con { game-command }!
button-this-month = Este mes
button-all-time = Desde siempre
leaderboard-games = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
leaderboard-empty = Todavía nadie ha jugado aquí una partida puntuada. ¡Reta a alguien con { game-command }!
leaderboard-players = { $count ->
    [one] -# { $count } jugador. Una puntuación con ? aún es provisional: necesita más partidas.
   *[other] -# { $count } jugadores. Una puntuación con ? aún es provisional: necesita más partidas.
}

stats = ### Estadísticas de { $player }
stats-no-games = **{ game-title }**: aún sin partidas aquí
stats-no-rating = **{ game-title }**: aún sin puntuación
stats-rating = **{ game-title }**: puntuación de { $rating }
stats-results = { $company ->
   *[rated] - Puntuadas: { stats-tally }
    [unrated] - No puntuadas: { stats-tally }
    [bots] - Contra bots: { stats-tally }
}
stats-tally = { $wins ->
    [one] { $wins } ganada
   *[other] { $wins } ganadas
}, { $draws } en tablas, { $losses ->
    [one] { $losses } perdida
   *[other] { $losses } perdidas
}
stats-head-to-head = - Partidas contra { $player }: **{ $score }** ({ stats-tally })
stats-tournaments = 🏆 **Torneos ganados**: { $count }
stats-crowd = - Con { $count } jugadores: { $places }
stats-place = { $count ->
    [one] { $count } vez en el puesto { $place }
   *[other] { $count } veces en el puesto { $place }
}
stats-shared = { $count } en tablas
stats-streak = - Victorias seguidas: { $count } ahora, y el récord es { $best }
stats-best-bot = - Bot más fuerte derrotado: { level }
stats-puzzles = **Problema del día**: la racha actual es de { days }, y el récord es { $best }

games = { $count ->
    [1] ### Tu partida
   *[other] ### Tus { $count } partidas
}
games-none = No tienes partidas en curso. Empieza una con { start-commands }.
games-your-move = 🟢 **Te toca**, el tiempo se acaba { $when }
games-challenge = 🟢 **Tienes un reto**
games-invited = 🟢 **Tienes una invitación**
games-bot-thinking = ⏳ El bot está pensando
games-their-move = ⏳ Le toca a tu rival, el tiempo se acaba { $when }
games-waiting = ⏳ Faltan jugadores
games-crowd = { $title } para { $count }: { $link }
games-pair = { $title } con { $player }: { $link }
games-alone = { $title }: { $link }
directory = Aquí hay varias partidas. ¿Cuál quieres?
directory-game = { game-title }: { $players }
directory-waiting = { game-title }, sin empezar: { $players }
games-unreadable = { $count ->
    [one] ⚠️ Ahora mismo no puedo leer { $count } de tus partidas. Sigue guardada, y ya avisé a quien administra este bot.
   *[other] ⚠️ Ahora mismo no puedo leer { $count } de tus partidas. Siguen guardadas, y ya avisé a quien administra este bot.
}


## Settings and privacy

settings = ### Tus ajustes
settings-board-turns = Cuando juegan dos personas, los tableros planos **giran** en tu turno para que tu bando quede abajo. { settings-board-otherwise }
settings-board-fixed = Cuando juegan dos personas, el tablero **no gira** en tu turno. En las damas, las blancas quedan abajo, y en la estrella, las rojas quedan arriba. { settings-board-otherwise }
settings-board-otherwise = Cuando todos tus rivales son bots, siempre estás abajo.
settings-pings = **Te aviso** cuando alguien te invita a jugar. Si no estás, también te aviso cuando te toca contra una persona o cuando esa partida termina.
settings-no-pings = **Nunca te aviso**. Con `/games` puedes ver lo que tienes pendiente.
settings-classic = Las imágenes tienen los colores **clásicos**.
settings-high-contrast = Las imágenes tienen **alto contraste**.
settings-scope = -# Estos ajustes valen en todos los servidores, a partir de tu próximo tablero. Un tablero compartido usa los ajustes de quien tiene el turno.
button-board-fixed = No girar el tablero
button-board-turns = Girar el tablero
button-no-pings = Desactivar avisos
button-pings = Activar avisos
button-high-contrast = Alto contraste
button-classic = Colores clásicos

forget-question =
    ¿Quieres que te olvide? **Esto no se puede deshacer.**
    - Te rindes en tus partidas en curso y sales de tus torneos. Tus retos se cancelan.
    - Se borran tus puntuaciones, resultados, rachas y ajustes en todos los servidores.
    - Tus rivales conservan sus partidas, con «{ name-anonymous }» en lugar de tu nombre.
    -# Los mensajes que ya están en Discord se quedan ahí. Mis copias de seguridad te olvidan en una semana como máximo. Para conservarlo todo, descarta este mensaje.
button-forget-me = Sí, olvídame
forgotten = Ya te olvidé. Si vuelves a jugar, empezarás desde cero.


## Suggestions while a command is typed

suggest-nearer = { $count ->
    [one] { $move }  ({ $count } paso más cerca)
   *[other] { $move }  ({ $count } pasos más cerca)
}
suggest-jump = { $move }  (captura { $count })
suggest-board = { $board }  ({ $shape ->
    [solid] en 3D
   *[flat] plano
}, { $holes } casillas, { $most ->
    [2] 2 jugadores
   *[other] de 2 a { $most } jugadores
})
suggest-running = en curso
suggest-over = terminada
suggest-versus = {" contra "}


## Captions in pictures, which have little room

caption-goal = Meta { side-feminine }
caption-forward = Hacia la meta
caption-repeat = Se ve dos veces
caption-ratings-axis = De la primera partida a la última
caption-no-ratings = Aún sin partidas puntuadas


## Pictures in words, for people who cannot see them

alt-checkers = Tablero de { game }, con las { side-plural } abajo.
alt-chinese = Damas chinas en el tablero { $board }.
alt-turn = Juegan las { side-plural }.
alt-no-move = Las { side-plural } no pueden mover.
alt-over = La partida terminó.
alt-men = Peones de las { side-plural } en { $squares }.
alt-kings = Damas de las { side-plural } en { $squares }.
alt-last-move = Última jugada: { $move }.
alt-taken = Capturó { $pieces }.
alt-taken-man = un peón en { $square }
alt-taken-king = una dama en { $square }
alt-must-jump = Las { side-plural } deben capturar desde { $squares }.
alt-arrows = Las flechas indican { $moves }.
alt-opening = La mejor apertura es { $moves }.
alt-picked = La ficha elegida es la de { $peg }.
alt-reach = Puede llegar a { $holes }.
alt-pegs = { side } en { $holes }.
alt-trails = { $count ->
    [1] Última jugada: { $moves }.
   *[other] Últimas jugadas: { $moves }.
}
alt-trail = { side-plural } { $move }
alt-goal = La meta de las { side-plural } está en { $holes }.
alt-ratings = Un gráfico de puntuaciones.
alt-rating = { $label }: { $now }.
alt-rating-line = { $label }: de { $first } a { $now }, con un máximo de { $best }.
alt-no-ratings = Aún no hay partidas puntuadas.
alt-graph = Debajo, un gráfico de la partida, con una marca después del turno { $number }.
alt-mistakes = Turnos con errores: { $numbers }.
alt-film = Una animación de toda la partida: { $moves }


## Why a request is refused

problem-other-bot = Los demás bots no pueden jugar. Quita `rival` para jugar conmigo.
problem-open-with-opponent = Con `abierta` cualquiera puede jugar contigo, y con `rival` eliges a una persona. Usa solo una de las dos opciones.
problem-lobby-with-opponent = Con más de dos jugadores, pon a tus amigos en `invitar`, no en `rival`. Para llevar todos los bandos en un solo dispositivo, elígete a ti como `rival`.
problem-invite-with-others = `invitar` ya dice quién puede unirse, así que quita `rival` y `abierta`.
problem-invite-for-two = `invitar` es para tres o más `jugadores`. Para jugar con una sola persona, ponla como `rival`.
problem-not-mentions = En `invitar` van otras personas, no bots, roles ni nombres sueltos. Escribe @ y elige a cada una en la lista.
problem-too-many-guests = Puedes invitar como máximo a { $count } personas.
problem-chinese-only = `tablero` y `jugadores` son solo para las damas chinas.
problem-checkers-only = `variante` es solo para las damas, no para las damas chinas.
problem-bad-fen = No puedo leer esa posición: { $cause }. Un FEN se escribe así: `{ $fen }`. Para otro tipo de damas, usa `variante`.
problem-over-already = En esa posición, quien empieza no puede mover, así que la partida ya estaría terminada.
problem-no-pieces = En esa posición, las { side-plural } no tienen fichas, así que la partida ya estaría terminada.
problem-unknown-board = No hay ningún tablero con ese nombre. Algunos de los que hay son { $boards }.
problem-bad-option = `{ $option }` no puede tener ese valor. Elige uno de su lista.
problem-forced-private = Aquí Discord solo te muestra mis respuestas a ti, así que nadie más vería esto. Pide a un moderador que me añada al servidor o que permita usar aplicaciones externas.
problem-nobody-else-here = Nadie más puede ver esta conversación. Reta a otras personas en un servidor o en un chat de grupo.
problem-seated =
    Ya estás en una partida aquí: { $link }
    Primero termínala o ríndete. Puedes tener una partida en cada canal.
problem-channel-full = Este canal ya tiene { $count } partidas. Espera a que termine alguna, o usa un hilo u otro canal.
problem-too-many-own-games = { $count ->
    [one] Tienes { $count } partida en curso. Termínala primero: la encontrarás con `/games`.
   *[other] Tienes { $count } partidas en curso. Termina una primero: las encontrarás con `/games`.
}
problem-too-many-games = Ya no puedo llevar más partidas a la vez. Vuelve a intentarlo más tarde.
problem-already-watching = Ya hay bots jugando aquí: { $link }
problem-rematch-pending = Ya pediste la revancha. Empezará cuando todos digan que sí.
problem-no-rematch = La revancha es solo para quienes jugaron esa partida. Empieza la tuya con { start-commands }.
problem-no-rematch-paired = Las partidas de torneo no tienen revancha. Para jugar una amistosa, usa { start-commands }.
problem-rematch-gone = No puede haber revancha, porque tu rival me pidió que olvidara sus datos. Empieza otra partida con { start-commands }.
problem-no-game = No tienes ninguna partida en este canal. Empieza una con { start-commands }, o mira `/games`.
problem-no-game-of = { $player } no tiene ninguna partida en este canal.
problem-no-game-of-bot = No hay ningún bot jugando en este canal.
problem-which-game = Aquí hay varias partidas. Pon en `jugador` a alguien que juegue en la que buscas.
problem-nothing-finished = Aquí todavía no se ha jugado ninguna partida. Empieza una con { start-commands }.
problem-nothing-to-review = Aquí todavía no ha terminado ninguna partida. Para revisar una de otro lugar, pon su registro en `pdn` o en `archivo`.
problem-unknown-game = No encuentro esa partida entre las tuyas ni entre las de este canal. Elige una de la lista.
problem-unreadable = Ahora mismo no puedo leer el registro de esa partida. Sigue guardado, y ya avisé a quien administra este bot.
problem-answer-refused = Lo siento, Discord no aceptó mi respuesta. Ya avisé a quien administra este bot. Si hiciste una jugada, cuenta: con `/board` puedes ver tu partida.
problem-unknown-button = Ese botón ya no se usa. Con `/board` puedes ver tu partida.
problem-needs-server = Las puntuaciones son de cada servidor, así que pregúntame en uno.
problem-not-a-person = Los bots no tienen puntuación.
problem-still-running = Esa partida sigue en curso. Se podrá revisar cuando termine.
problem-own-running-game = Esas jugadas son de una partida puntuada o de torneo que todavía estás jugando. Revísala cuando termine.
problem-one-source = Usa solo una de estas opciones: `juego`, `pdn`, `archivo` o `posición`.
problem-too-large = Ese archivo pesa más de 1 MB. Envía uno más pequeño.
problem-too-long = Esa partida es demasiado larga para revisarla: el límite es de { $count } turnos.
problem-not-downloaded = No pude descargar ese archivo de Discord. Vuelve a intentarlo.
problem-not-text = Ese archivo no es un texto que yo pueda leer, así que no encontré en él ninguna partida de damas. Si es un registro, guárdalo como UTF-8.
problem-no-game-in-text = No encontré ahí ninguna partida de damas. Un registro se escribe así: `1. 11-15 23-19 2. 8-11`. Para otro tipo de damas, usa `variante`.
problem-other-record = No encontré ahí ninguna partida de damas: { $cause }.
problem-bad-record = No puedo reproducir ese registro: { $cause }.
problem-review-expired = Ya no recuerdo ese registro. Envíalo otra vez con `/review`.
problem-replayed-just-now = Esa repetición se publicó hace un momento.
problem-puzzle-gone = Ese problema se cambió por otro. El de hoy está en `/puzzle`.
problem-too-deep = Eso tardaría demasiado. En este tablero, pide de 1 a { $count } jugadas.
problem-too-fast = Son demasiadas cosas a la vez. Espera un segundo y vuelve a intentarlo.
problem-busy = Ahora mismo tengo demasiado trabajo. Vuelve a intentarlo en un momento.
problem-shutting-down = Me estoy reiniciando. Tus partidas están a salvo: vuelve a intentarlo en un momento.
problem-store-down = Lo siento, ahora mismo no puedo acceder a mis datos. Tus partidas están a salvo y sus relojes están detenidos: vuelve a intentarlo en un rato.
problem-fault = Lo siento, tuve un problema. Vuelve a intentarlo.

refusal-no-longer-open = Esa invitación ya está cerrada. Empieza tu propia partida con { start-commands }.
refusal-own-challenge = Ese reto es tuyo. Espera una respuesta o toca Cancelar.
refusal-not-challenged = Ese reto es para otra persona. Lanza el tuyo con { start-commands }.
refusal-not-creator = Eso solo puede hacerlo { $player }, que creó la partida.
refusal-not-anonymous-creator = Eso solo puede hacerlo quien creó la partida.
refusal-already-joined = Ya tienes asiento en esa partida.
refusal-not-joined = No puedes salir, porque no tienes asiento en esa partida.
refusal-not-invited = Esa partida es solo para las personas invitadas. Empieza la tuya con { start-commands }.
refusal-nobody-to-remove = Todavía nadie más tiene asiento en esa partida.
refusal-others-seated =
    ¿Quieres salir? Tú creaste esta partida, así que se cerrará para todos los que se unieron.
    -# Para quedarte, descarta este mensaje.
refusal-game-over = Esa partida ya terminó.
refusal-not-started = Esa partida aún no ha empezado.
refusal-not-playing = Tú no juegas en esa partida. Empieza la tuya con { start-commands }.
refusal-not-your-turn = No es tu turno: le toca a { $player }.
refusal-bots-turn = No es tu turno: el bot está pensando.
refusal-stale = Ese botón es de una posición anterior, así que no hizo nada. Con `/board` puedes ver cómo va la partida ahora.
refusal-offer-gone = Ya es tarde para eso. La propuesta se respondió o se retiró, o la partida siguió.
refusal-already-agreed = Ya dijiste que sí. Ahora tienen que responder los demás.
refusal-draw-too-soon = { $count ->
    [one] Tu última oferta fue rechazada. Podrás volver a ofrecer tablas cuando hagas { $count } jugada más.
   *[other] Tu última oferta fue rechazada. Podrás volver a ofrecer tablas cuando hagas { $count } jugadas más.
}
refusal-undo-too-soon = { $count ->
    [one] Tu última petición fue rechazada. Podrás volver a pedirlo cuando hagas { $count } jugada más.
   *[other] Tu última petición fue rechazada. Podrás volver a pedirlo cuando hagas { $count } jugadas más.
}
refusal-own-question = Tu { question } está esperando respuesta. Puedes retirarla.
refusal-question-waiting = Cada cosa a su tiempo: todavía hay una { question } esperando respuesta.
refusal-not-asker = Solo quien hizo la propuesta puede retirarla.
refusal-seat-gone = No pasó nada, porque ya no juegas con ese bando.
refusal-nothing-to-undo = No tienes ninguna jugada que deshacer.
refusal-no-hints = En las partidas de torneo no hay pistas. Podrás revisar la tuya cuando termine.
refusal-no-takebacks = En las partidas de torneo no se pueden deshacer jugadas.
refusal-not-dead = La partida avanzó, así que ya no se puede dejar sin terminar.
refusal-not-moderator = Para poner fin a las partidas de otros necesitas el permiso Gestionar mensajes.
refusal-moderator-playing = Tú juegas en esa partida, así que no puedes ponerle fin. Usa `/draw` o `/resign`.
refusal-not-starter = Solo puede detenerla quien la empezó o un moderador.


## What is wrong with a move, a set-up or an opening

move-game-over = La partida ya terminó.
    .clause = la partida ya terminó
move-other-game = Esa jugada es del otro juego.
    .clause = esa jugada es del otro juego
move-not-squares = Una jugada se escribe con los { $squares ->
   *[numbers] números
    [letters] nombres
} de sus casillas, como { $step } o { $jump }.
    .clause = una jugada se escribe con los { $squares ->
       *[numbers] números
        [letters] nombres
    } de sus casillas, como { $step } o { $jump }
move-no-such-square = Las casillas están numeradas del 1 al { $count }.
    .clause = las casillas están numeradas del 1 al { $count }
move-no-such-lettered-square = Las fichas solo van en las casillas oscuras, de a1 a h8.
    .clause = las fichas solo van en las casillas oscuras, de a1 a h8
move-no-piece = No hay ninguna ficha en { $square }.
    .clause = no hay ninguna ficha en { $square }
move-not-your-piece = La ficha de { $square } es { side-feminine }, y les toca a las { other-side }.
    .clause = la ficha de { $square } es { side-feminine }, y les toca a las { other-side }
move-must-jump = Debes capturar: { $moves }.
    .clause = debes capturar: { $moves }
move-jump-goes-on = Hay que seguir capturando: { $moves }.
    .clause = hay que seguir capturando: { $moves }
move-most-pieces = Debes capturar el mayor número de fichas: { $moves }.
    .clause = debes capturar el mayor número de fichas: { $moves }
move-with-king = Una dama puede capturar el mismo número de fichas, así que debes capturar con la dama: { $moves }.
    .clause = una dama puede capturar el mismo número de fichas, así que debes capturar con la dama: { $moves }
move-most-kings = Si varias jugadas capturan el mismo número de fichas, debes elegir la que capture más damas: { $moves }.
    .clause = si varias jugadas capturan el mismo número de fichas, debes elegir la que capture más damas: { $moves }
move-king-soonest = Si varias jugadas capturan el mismo número de fichas y de damas, debes elegir la que capture antes una dama: { $moves }.
    .clause = si varias jugadas capturan el mismo número de fichas y de damas, debes elegir la que capture antes una dama: { $moves }
move-man-takes-king = Un peón no puede capturar una dama.
    .clause = un peón no puede capturar una dama
move-man-takes-king-must-jump = Un peón no puede capturar una dama, pero tienes otra captura obligatoria: { $moves }.
    .clause = un peón no puede capturar una dama, pero tienes otra captura obligatoria: { $moves }
move-men-step-forward = La ficha de { $square } no es una dama, así que solo retrocede para capturar.
    .clause = la ficha de { $square } no es una dama, así que solo retrocede para capturar
move-men-go-forward = La ficha de { $square } no es una dama, así que solo puede ir hacia delante.
    .clause = la ficha de { $square } no es una dama, así que solo puede ir hacia delante
move-occupied = Ya hay una ficha en { $square }.
    .clause = ya hay una ficha en { $square }
move-square-out-of-reach = La ficha de { $from } no puede llegar a { $to }: se mueve una casilla en diagonal o salta sobre una ficha rival.
    .clause = la ficha de { $from } no puede llegar a { $to }: se mueve una casilla en diagonal o salta sobre una ficha rival
move-square-out-of-flight = La ficha de { $from } no puede llegar a { $to }: un peón se mueve una casilla en diagonal, y una dama vuela por una diagonal libre.
    .clause = la ficha de { $from } no puede llegar a { $to }: un peón se mueve una casilla en diagonal, y una dama vuela por una diagonal libre
move-ambiguous = Eso podría ser más de una jugada: { $moves }.
    .clause = eso podría ser más de una jugada: { $moves }
move-not-holes = Una jugada se escribe con la casilla de la ficha y la casilla a la que va, como { $example }.
    .clause = una jugada se escribe con la casilla de la ficha y la casilla a la que va, como { $example }
move-no-such-hole = Este tablero no tiene la casilla { $hole }.
    .clause = este tablero no tiene la casilla { $hole }
move-no-peg = No hay ninguna ficha en { $hole }.
    .clause = no hay ninguna ficha en { $hole }
move-not-your-peg = La ficha de { $hole } es de otro bando.
    .clause = la ficha de { $hole } es de otro bando
move-same-hole = La ficha de { $hole } debe terminar en otra casilla.
    .clause = la ficha de { $hole } debe terminar en otra casilla
move-blocked = La ficha de { $hole } no puede moverse: no tiene ningún paso ni salto libre.
    .clause = la ficha de { $hole } no puede moverse: no tiene ningún paso ni salto libre
move-taken = La casilla { $to } está ocupada. La ficha de { $from } puede ir a { $holes }.
    .clause = la casilla { $to } está ocupada. La ficha de { $from } puede ir a { $holes }
move-hole-out-of-reach = Ningún paso ni serie de saltos lleva de { $from } a { $to }. Esa ficha puede ir a { $holes }.
    .clause = ningún paso ni serie de saltos lleva de { $from } a { $to }. Esa ficha puede ir a { $holes }
move-hop-taken = La ficha no puede saltar de { $from } a { $to }, porque la casilla { $to } está ocupada.
    .clause = la ficha no puede saltar de { $from } a { $to }, porque la casilla { $to } está ocupada
move-hop-is-step = La ficha no puede saltar de { $from } a { $to }. Eso es un paso, y un paso ya es una jugada completa.
    .clause = la ficha no puede saltar de { $from } a { $to }. Eso es un paso, y un paso ya es una jugada completa
move-hop-over-nothing = La ficha no puede saltar de { $from } a { $to }, porque en medio no hay ninguna ficha que saltar.
    .clause = la ficha no puede saltar de { $from } a { $to }, porque en medio no hay ninguna ficha que saltar
move-hop-not-in-line = La ficha no puede ir de { $from } a { $to } de un solo salto. Escribe todas las casillas en las que cae, o solo la primera y la última.
    .clause = la ficha no puede ir de { $from } a { $to } de un solo salto. Escribe todas las casillas en las que cae, o solo la primera y la última

setup-players = Este tablero es para { $counts } jugadores.
    .clause = este tablero es para { $counts } jugadores
setup-players-elsewhere = Este tablero es para { $counts } jugadores. Para { $count }, elige el tablero { $boards }.
    .clause = este tablero es para { $counts } jugadores; para { $count }, elige el tablero { $boards }
setup-pegs-need-two = Solo se puede cambiar el número de fichas en las partidas de dos jugadores.
    .clause = solo se puede cambiar el número de fichas en las partidas de dos jugadores
setup-pegs = En este tablero, cada bando puede tener de 1 a { $count } fichas.
    .clause = en este tablero, cada bando puede tener de 1 a { $count } fichas
setup-homes-overlap = Con { $count } fichas por bando, una casa invadiría la otra en este tablero.
    .clause = con { $count } fichas por bando, una casa invadiría la otra en este tablero

opening-no-moves = Una apertura tiene al menos 1 jugada.
    .clause = una apertura tiene al menos 1 jugada
opening-too-deep = Eso tardaría demasiado: en este tablero, el máximo de jugadas es { $count }.
    .clause = eso tardaría demasiado: en este tablero, el máximo de jugadas es { $count }
opening-blocked = En este tablero, el primer bando no puede mover hasta que mueva otro.
    .clause = en este tablero, el primer bando no puede mover hasta que mueva otro
opening-stopped = La búsqueda se detuvo.
    .clause = la búsqueda se detuvo


## What is wrong with a FEN or a record. These are only ever said after a colon.

fen-too-long = un FEN tiene como máximo { $count } caracteres
fen-turn = un FEN empieza por el bando al que le toca, B para las { side-plural } o W para las blancas, como en { $fen }
fen-lists = un FEN tiene una lista de casillas después de W y otra después de B, como en { $fen }
fen-item = en el FEN, la lista de las { side-plural } tiene algo que no es una casilla de las { game }. Una casilla se escribe así: { $man }, o { $king } si tiene una dama
fen-no-such-square = en el FEN, la lista de las { side-plural } tiene una casilla que no existe en las { game }, donde van del 1 al { $count }
fen-no-such-lettered-square = en el FEN, la lista de las { side-plural } tiene una casilla que no se usa en las { game }, donde solo valen las oscuras de a1 a h8
fen-twice = el FEN tiene dos fichas en la casilla { $square }
fen-empty = el FEN no tiene fichas

record-move = jugada { $number } ({ $move }): { $cause }
record-first-move = { record-move }. Puede que sea otro tipo de damas: en ese caso, indica la variante
record-variant = es una partida de { $variant ->
    [chess] ajedrez
    [canadian] damas canadienses
    [czech] damas checas
    [turkish] damas turcas
    [thai] damas tailandesas
    [frisian] damas frisonas
    [frysk] Frysk!
    [spantsiretti] damas Spantsiretti
    [antidraughts] antidamas
    [breakthrough] damas a la primera coronación
    [armenian] damas armenias
    [bashni] Bashni
    [dameo] Dameo
    [giveaway] damas ganapierde
    [lasca] Lasca
    [suicide] damas a perder
   *[unknown] otro tipo de damas
}, y kingme no juega a eso
record-set-up = la posición inicial está mal: { $cause }
record-not-a-number = la etiqueta { $tag } no es un número
record-unknown-finish = la etiqueta Finish debe ser "one" o "most"
record-unknown-board = se jugó en el tablero { $board }, que aquí no se conoce
record-changed-board = se jugó en otra versión del tablero { $board }, que aquí no se conoce
record-layout = jugada { $number }: { $flaw }
record-header = antes de la primera jugada, { $flaw }
flaw-open-comment = hay un comentario sin cerrar
flaw-open-variation = hay una línea alternativa sin cerrar
flaw-open-tag = hay una etiqueta que sigue sin cerrarse después de { $count } bytes
flaw-new-set-up = las fichas se vuelven a colocar entre las jugadas, y kingme no puede seguir eso
flaw-too-deep = hay más de { $count } líneas alternativas, una dentro de otra
flaw-too-many-tags = hay más de { $count } etiquetas
flaw-too-long = la partida tiene más de { $count } turnos
flaw-too-many-readings = las capturas hasta aquí se pueden leer de más de { $count } maneras: escribe su recorrido completo


## A server's set-up

setup = ### Configuración de este servidor
setup-off = { $setting ->
   *[channel] ⚪ `canal` no está en uso: las partidas pueden empezar en cualquier canal.
    [threads] ⚪ `hilos` no está en uso: las partidas se juegan en el propio canal.
    [puzzle] ⚪ `problema` no está en uso: no se publica el problema del día.
    [champion] ⚪ `campeón` no está en uso: quien gana un torneo no recibe ningún rol.
    [variant] ⚪ `variante` no está en uso: se juega a las damas americanas.
}
setup-channel = 🟢 `canal`: las partidas solo empiezan en { $channel } y en sus hilos.
setup-threads = 🟢 `hilos`: cada partida entre personas tiene su propio hilo.
setup-puzzle = 🟢 `problema`: cada día publico un problema en { $channel }.
setup-champion = 🟢 `campeón`: { $role } es para quien gane cada torneo semanal o mensual.
setup-variant = 🟢 `variante`: se juega a las { game }, salvo que alguien pida otra variante.
setup-how = -# Para cambiar una opción, añádela a `/setup`. Para quitarla, elígela en `desactivar`.
setup-unchecked = ⚠️ No pude consultar mis permisos. Vuelve a usar `/setup` para comprobarlos.
setup-channel-gone = Ese canal ya no existe, así que esto no hace nada. Elige otro.
setup-lacks-in = Para que esto funcione, necesito que me des { $permissions } en { $channel }.
setup-lacks = Para que esto funcione, necesito que me des { $permissions }.
setup-permission = { $permission ->
   *[view-channel] **Ver canal**
    [send-messages] **Enviar mensajes**
    [attach-files] **Adjuntar archivos**
    [create-threads] **Crear hilos públicos**
    [send-in-threads] **Enviar mensajes en hilos**
    [manage-roles] **Gestionar roles**
}
role-gone = Ese rol ya no existe.
role-powerful = Ese rol tiene permisos, y los permisos no pueden ser un premio. Desactívalos todos, o usa un rol nuevo que no tenga ninguno.
role-powerful-in = Ese rol tiene permisos en { $channel }, y los permisos no pueden ser un premio. Quítalo de la lista de ese canal, o usa un rol nuevo.
role-not-given = Ese rol no se le puede dar a una persona. Crea un rol nuevo sin permisos.
role-too-high = Ese rol está por encima del mío, así que no puedo darlo. Arrástralo debajo del mío en la lista de roles del servidor.
problem-bad-role = { $fault } No cambié nada.
problem-role-unchecked = No pude consultar ese rol, así que no cambié nada. Comprueba que estoy en este servidor y vuelve a intentarlo.
problem-not-manager = Eso solo puede hacerlo alguien con el permiso Gestionar servidor.
problem-only-in-servers = Eso solo funciona en un servidor.
problem-set-and-cleared = Me pediste activar `{ $option }` y también desactivar esa opción. Elige una de las dos cosas.
problem-games-channel = En este servidor, las partidas empiezan en { $channel }. ¡Nos vemos allí!

thread-name = { game-title }: { $players }
thread-name-round = Ronda { $round }: { $players }
thread-playing = 🧵 { $players } están jugando. Abre el hilo de abajo para ver el tablero.
thread-played =
    🧵 { $players } jugaron en el hilo de abajo.
    { $result }
thread-moved = Esa partida se juega en { $thread }.
thread-plea = ⚠️ No puedo crear los hilos para las partidas de esta ronda. Necesito el permiso **Crear hilos públicos** aquí. Hasta entonces no corre ningún reloj.

puzzle-post = Toca **Resolver** para intentarlo. Solo tú verás tus jugadas.
puzzle-solvers = 🏅 El problema de ayer fue resuelto por { $players }.
button-solve = Resolver

everyones-games = ### Partidas de este servidor
everyones-games-none = Ahora mismo nadie está jugando aquí. Con `/checkers open:True` puedes preguntar quién se anima.
everyones-games-open = 🟢 **Puedes unirte** · { $game }: { $link }
everyones-games-running = 👀 { $game }: { $link }
everyones-games-partial = -# No pude saber qué otros canales ves, así que sus partidas no aparecen.

help-tournaments =
    ### Un club, 1 de 2: los torneos
    - `/tournament` abre uno en este canal. Toca **Unirse** para jugar. Quien lo abrió toca **Empezar**, salvo que tenga hora de inicio.
    - Yo formo las parejas de cada ronda y te aviso en el hilo de tu partida. No hay pistas ni se puede deshacer.
    - Una victoria vale 1 punto, y las tablas, ½. Si te quedas sin rival, recibes un punto gratis.
    - En un **suizo** juegas contra quienes llevan puntos parecidos a los tuyos. En una **liga** juegas contra todos. En una **eliminatoria**, quien pierde queda fuera.
    - Si no llegas a mover, pierdes esa partida. La segunda vez, quedas fuera. Con **Salir** también dejas el torneo.
    - **Posiciones** muestra los puntos, y **Exportar** te da todas las partidas.
    - Para una sola partida, prueba `/checkers open:True` o `/games everyone:True`.
help-setup =
    ### Un club, 2 de 2: configurar un servidor
    Quien tenga el permiso Gestionar servidor puede usar `/setup`. Ahí se ven estas opciones y los permisos que necesito para ellas:
    - `canal` reúne todas las partidas en un solo canal.
    - `hilos` le da un hilo a cada partida, para que una persona pueda jugar varias.
    - `problema` publica un problema cada día.
    - `campeón` es un rol para quien gane un torneo que se repite: `/tournament repeat:weekly`.
    - `variante` elige a qué damas se juega si nadie pide otras.
    - `idioma` elige el idioma de los mensajes que todos ven.
    - `desactivar` quita una de estas opciones.


## Tournaments

tournament-nameless = Torneo de { game }
tournament-format = { $format ->
   *[swiss] Suizo
    [round-robin] Liga
    [knockout] Eliminatoria
}
tournament-explained = { $format ->
   *[swiss] En cada ronda juegas contra alguien con puntos parecidos a los tuyos. Gana quien sume más puntos.
    [round-robin] Todos juegan una vez contra todos. Gana quien sume más puntos.
    [knockout] Si ganas, pasas a la siguiente ronda. Si pierdes, quedas fuera.
}
tournament-rounds = { $count ->
    [one] { $count } ronda
   *[other] hasta { $count } rondas
}
tournament-repeats = { $repeat ->
   *[weekly] cada semana
    [monthly] cada mes
}
tournament-starts = Toca **Unirse** para jugar. El torneo empieza { $when }, el { $date }.
tournament-waits = Toca **Unirse** para jugar. El torneo comenzará cuando { $creator } toque **Empezar**.
tournament-waits-for-moderator = Toca **Unirse** para jugar. El torneo comenzará cuando un moderador toque **Empezar**.
tournament-entrants = { $count ->
    [0] Todavía no se ha unido nadie. Caben { $most } jugadores.
   *[other] **Jugadores ({ $count } de { $most }):** { $players }
}
tournament-round = **Ronda { $round } de { $rounds }.** { $count ->
    [one] Se está jugando una partida, en su propio hilo.
   *[other] Se están jugando { $count } partidas, cada una en su propio hilo.
}
tournament-find-game = -# Para encontrar tu partida, toca mi aviso o usa `/games`.
tournament-game = { $first } juega contra { $second }
tournament-more-games = { $count ->
    [one] Hay una partida más.
   *[other] Hay { $count } partidas más.
}
tournament-byes = { $count ->
    [one] { $players } descansa en esta ronda y recibe un punto gratis.
   *[other] { $players } descansan en esta ronda y reciben un punto gratis.
}
tournament-won = ¡{ $winner } ganó el torneo!
tournament-picture = -# En la imagen, cada jugador aparece con el número de su puesto. **Posiciones** dice quién es quién.
tournament-no-winner = El torneo terminó sin ganador, porque se fueron demasiados jugadores.
tournament-cancelled = El torneo se canceló.
tournament-too-few = El torneo no se jugó, porque se unieron menos de dos personas.
tournament-lapsed = El torneo se cerró, porque nadie lo empezó.
tournament-one-at-a-time = Este canal ya tiene un torneo. Puedes abrir otro cuando termine, o en otro canal.
tournament-withdrawn = Saliste del torneo y no tendrás más partidas.
tournament-withdrawn-playing = Saliste del torneo y no tendrás más partidas. La que estás jugando todavía cuenta: termínala o ríndete.
tournament-cancel-question =
    ¿Quieres cancelar este torneo? Sus partidas en curso terminarán sin resultado y nadie lo ganará. Si se repite, dejará de hacerlo.
    -# Para que siga, descarta este mensaje.
tournament-export = { $count ->
    [0] **{ $title }** aún no tiene partidas.
    [one] La única partida de **{ $title }**.
   *[other] Las { $count } partidas de **{ $title }**.
}
tournament-export-lacks = { $count ->
    [one] Hay otra partida que no se puede leer y no está incluida.
   *[other] Hay otras { $count } partidas que no se pueden leer y no están incluidas.
}
button-yes-cancel = Sí, cancelar
button-standings = Posiciones
button-export = Exportar

standings = Las posiciones en la ronda { $round } de { $rounds }.
standings-final = Las posiciones finales.
standings-cancelled = Las posiciones cuando se canceló el torneo, en la ronda { $round }.
standings-tie-breaks = ¿Los mismos puntos? Entonces deciden los números entre paréntesis. El primero suma los puntos de tus rivales (Buchholz). El segundo suma los de los rivales a los que ganaste, y la mitad si fueron tablas (Sonneborn-Berger).
standings-withdrawn = { $line } · se fue

tournament-needs-channel = Un torneo necesita un canal de texto de un servidor, donde cada partida pueda tener su propio hilo. Usa `/tournament` allí.
tournament-needs-threads = Cada partida de un torneo tiene su propio hilo, así que aquí necesito los permisos **Crear hilos públicos** y **Enviar mensajes en hilos**. Pide a un moderador que me los dé.
tournament-needs-manager = Para que un torneo se repita necesitas el permiso **Gestionar servidor**. Quita `repetir` para hacer uno solo.
tournament-long-name = El `nombre` de un torneo puede tener hasta { $most } caracteres.
tournament-bad-rounds = `rondas` debe ser un número del 1 al { $most }.
tournament-swiss-only = `rondas` es solo para los torneos suizos. En los otros formatos, las rondas dependen del número de jugadores.
tournament-chinese-only = `tablero` es solo para las damas chinas.
tournament-checkers-only = `reglas` es solo para las damas.
tournament-server-full = Este servidor ya tiene { $most } torneos abiertos o en curso, que es el máximo. Vuelve a intentarlo cuando termine alguno.
tournament-too-many = Ya no puedo llevar más torneos a la vez. Vuelve a intentarlo más tarde.
tournament-started-already = Este torneo ya empezó.
tournament-over = Este torneo ya terminó. Con `/tournament` puedes abrir otro.
tournament-joined-already = Ya estás en el torneo. Te avisaré cuando tu primera partida esté lista.
tournament-not-joined = No estás en este torneo.
tournament-full = Este torneo está lleno: caben { $most } jugadores.
tournament-needs-two = Un torneo necesita al menos dos jugadores. Cada uno tiene que tocar **Unirse**.
tournament-not-creator = Eso solo puede hacerlo { $creator } o alguien con el permiso **Gestionar mensajes**.
tournament-not-moderator = Eso solo puede hacerlo alguien con el permiso **Gestionar mensajes**.
tournament-withdrawn-already = Ya saliste de este torneo.
tournament-nothing-to-leave = No tendrás más partidas, así que no hace falta que salgas. Conservas tu puesto. Para dejar una partida que estás jugando, toca **Rendirse** en su hilo.

caption-results = { tournament-format } · { $count } jugadores
caption-swiss = +2 es una victoria contra quien quedó en el puesto 2.
caption-round-robin = Cada fila muestra los resultados de un jugador contra los demás.
caption-round-robin-byes = Cada fila es un jugador. Una ronda de descanso da un punto gratis.
caption-bracket = Cada jugador aparece con su puesto final.
caption-place = Puesto
caption-round = Ronda
caption-against = Contra
caption-points = Puntos
caption-won = victoria
caption-drew = tablas
caption-lost = derrota
caption-bye = descanso (un punto gratis)
alt-cross-table = La tabla de resultados del torneo, con una fila por puesto. Del primero al último, los puntos son { $points }.
alt-bracket = El cuadro del torneo, donde cada jugador aparece con su puesto final.
alt-bracket-round = Puestos de quienes siguen en el torneo después de la ronda { $round }: { $places }.


## The touch board. Apart from the answers to Open board, this is plain text.

touch-link-player =
    Aquí tienes tu propio tablero, donde puedes arrastrar las fichas. Es la misma partida, y los botones de aquí siguen funcionando.
    -# No compartas el enlace: quien lo tenga puede jugar por ti. Si vuelves a tocar Abrir tablero, recibes un enlace nuevo y este deja de funcionar.
touch-link-onlooker = Aquí tienes un tablero para ver esta partida mientras se juega.
touch-off = El tablero táctil está desactivado. Puedes seguir jugando con los botones.
button-touch-play = Jugar en el tablero
button-touch-watch = Mirar en el tablero

touch-get-link = Para recibir un enlace nuevo, toca «Abrir tablero» debajo de la partida, en el chat.
touch-no-token = A esta dirección le falta la última parte, así que no abre ninguna partida. { touch-get-link }
touch-unknown = Este enlace está incompleto o ya no funciona. { touch-get-link }
touch-replaced = Volviste a abrir esta partida, así que este enlace ya no funciona. Usa el más reciente.
touch-forgotten = Le pediste a kingme que te olvidara, así que este enlace ya no funciona.
touch-erased = Las partidas de este servidor se borraron, así que este enlace ya no funciona.
touch-expired = Esta partida terminó hace más de un día, así que este enlace ya no funciona.
touch-elsewhere = Esta partida ya no está en esta dirección. { touch-get-link }
touch-unavailable = kingme no puede leer esta partida ahora mismo. Reintentando…
touch-too-many-own = Tienes demasiados tableros abiertos. Cierra uno y se abrirá este.
touch-too-many = Ahora mismo hay demasiados tableros abiertos. Reintentando… Mientras tanto, puedes jugar en el chat.

touch-man = peón { side-masculine }
touch-king = dama { side-feminine }
touch-peg = ficha { side-feminine }

touch-bot = Bot { side-masculine }
touch-turn = Juegan las { side-plural }
touch-turn-jump = Las { side-plural } deben capturar
touch-turn-bot = Las { side-plural } están pensando…
touch-your-move = Te toca
touch-your-jump = Te toca: debes capturar
touch-place-left = { place }, { departure }
touch-refused = { $question ->
   *[draw] No se aceptaron las tablas.
    [undo] No se aceptó deshacer la jugada.
}
touch-rematch-offered = ¡{ $player } quiere la revancha!
touch-rematch-off = No habrá revancha.
touch-rematch-begun = La revancha ya empezó. Para verla, toca «Abrir tablero» debajo de ella, en el chat.


## The touch board's own words. The page fills in each value by itself, so these have no selectors.

page-connecting = Conectando…
page-needs-script = Este tablero necesita JavaScript.
page-reconnecting = Se perdió la conexión. Reintentando…
page-flip = Girar
page-sound = Sonido
page-cancel = Cancelar
page-board = Tablero
page-moves = Jugadas
page-no-moves = Aún no hay jugadas
page-first = Posición inicial
page-previous = Jugada anterior
page-next = Jugada siguiente
page-latest = Última jugada
page-looking-back = Esta es una posición anterior.
page-back-to-game = Volver a la partida
page-which-way = ¿Por dónde quieres capturar?
page-many-ways = ¿Por dónde? Toca una ficha que quieras capturar, o elige aquí una captura.
page-queued = Tu próxima jugada está preparada: de { $from } a { $to }.
page-queue-dropped = La jugada que tenías preparada ya no se puede hacer.
page-stuck = Esa ficha no tiene adónde ir.
page-must-jump = Debes capturar con una ficha marcada con un círculo.
page-turn-help = Arrastra para girar el tablero. Usa dos dedos o la rueda para acercarlo o alejarlo.
page-keys = Las flechas del teclado van de casilla en casilla, y Tab recorre tus opciones. Enter elige una ficha o la mueve. Esc la suelta.
page-empty = { $place }, vacía
page-holds = { $place }, { $piece }
page-target = { $place }, mover aquí
page-picked = Elegiste { $place }. Puede ir a { $targets }.
page-days = { $days } d { $hours } h
page-hours = { $hours } h { $minutes } min


## Help

help-topic = { $topic ->
   *[commands] Comandos
    [checkers] Damas
    [variants] Variantes
    [chinese-checkers] Damas chinas
    [boards] Tableros
    [draws] Tablas y relojes
    [ratings] Puntuaciones
    [club] Torneos
    [privacy] Privacidad
}
button-play-beginner = Retar al bot principiante

help-commands = ### Damas y damas chinas, aquí mismo
help-start = **Para empezar**
help-play = **Para jugar**
help-more = **Y además**
help-lessons = ¿No conoces un juego? Toca su nombre abajo.

help-variants =
    ### Las variantes de las damas
    { $lines }
    Elige una con `/checkers variant`, o toca su nombre para aprenderla.
help-variant = - **{ game-title }**: { variant-rules }.

lesson-heading = ### { game-title }, { $page } de { $pages }: { $part ->
   *[moving] cómo mover
    [jumping] cómo capturar
    [safe-kings] peones y damas
    [most-pieces] la ley de la cantidad
    [equal-jumps] la ley de la calidad
    [crowning] la última fila
    [kings] la dama
    [king-jumps] cómo captura la dama
}
lesson-moving =
    Ganas si capturas o bloqueas todas las fichas del otro bando. Empiezan las { side-plural }.
    Una ficha normal es un **peón**. Da **un paso en diagonal hacia delante**, a una casilla { $shade ->
       *[dark] oscura
        [light] clara
    } que esté vacía.
    { $squares ->
       *[numbers] Las casillas están numeradas
        [letters] Cada casilla tiene una letra y un número
    }, y cada jugada tiene su botón: `{ $move }` mueve la ficha de { $from } a { $to }.
lesson-jumps-forward =
    Para capturar una ficha, **salta por encima de ella** hasta la casilla vacía que tiene justo detrás. Un peón solo captura hacia delante.
    { $duty } Si la misma ficha puede capturar otra vez, tiene que seguir: aquí `{ $move }` captura dos.
lesson-jumps-backwards =
    Para capturar una ficha, **salta por encima de ella** hasta la casilla vacía que tiene justo detrás. Un peón captura **hacia delante y también hacia atrás**.
    { $duty } Si la misma ficha puede capturar otra vez, tiene que seguir: aquí `{ $move }` captura dos.
lesson-must-jump = **Si puedes capturar, debes hacerlo.**
lesson-must-jump-any = **Si puedes capturar, debes hacerlo**, aunque tú eliges qué captura hacer.
lesson-may-jump = **Capturar nunca es obligatorio**, y no pierdes nada si haces otra jugada.
lesson-safe-kings =
    {"**"}Un peón no puede capturar una dama.** Solo otra dama puede hacerlo.
    Por eso aquí la única captura es `{ $move }`, saltando sobre el peón.
lesson-most-pieces =
    Si tienes varias capturas posibles, **debes capturar el mayor número de fichas**. Una dama cuenta como una ficha.
    Aquí un peón podría capturar una ficha, pero `{ $move }` captura dos, así que es tu única jugada.
lesson-with-king =
    Si dos jugadas capturan el mismo número de fichas, **debes capturar con una dama** y no con un peón. Aquí eso es `{ $move }`.
    Si aún puedes elegir, captura **el mayor número de damas**. Y si todavía hay varias jugadas, haz la que capture **antes** una dama.
lesson-most-kings =
    Si dos jugadas capturan el mismo número de fichas, **debes capturar el mayor número de damas**.
    Aquí cualquiera de los dos peones podría capturar una ficha, pero `{ $move }` captura una dama, así que es tu única jugada.
lesson-on-as-a-man =
    El peón que **termina** su jugada en la última fila **corona**, y desde entonces es una dama.
    Si desde allí puede seguir capturando, tiene que hacerlo, y **sigue siendo un peón**: aquí `{ $move }` no corona.
lesson-on-as-a-king =
    El peón que llega a la última fila **corona** al instante.
    Si llegó capturando y una dama podría capturar más, tiene que **seguir como dama** en la misma jugada: aquí, `{ $move }`.
lesson-crowning = { $crowning ->
   *[stops] El peón que llega a la última fila **corona**, y su jugada termina ahí.
    [told] Una ficha coronada es una dama.
}
lesson-short-kings =
    { lesson-crowning }
    La **dama** se mueve y captura hacia delante y hacia atrás, pero sigue yendo de casilla en casilla.
    { lesson-ending }
lesson-flying-kings =
    { lesson-crowning }
    La **dama vuela**: recorre todas las casillas que quieras de una diagonal, hacia delante o hacia atrás, mientras el camino esté libre.
lesson-flying-jumps =
    La dama captura una ficha **desde cualquier distancia** y cae en cualquier casilla vacía detrás de ella. Si desde alguna de esas casillas puede capturar otra vez, tiene que caer ahí: aquí, `{ $move }`.
    Las fichas que capturas siguen estorbando hasta que termina tu jugada, y no puedes saltar dos veces sobre la misma.
    { lesson-ending }
lesson-ending = Pierde quien se queda sin jugadas. Si ningún bando puede ganar, ofrece tablas con `/draw`. Yo siempre las acepto si en { $count } jugadas por bando solo se han movido damas y no ha habido capturas.

help-chinese-race =
    ### Damas chinas, 1 de 3: la carrera
    ¡Cruza el tablero con tus fichas! Llévalas antes que nadie a la **punta opuesta** de la estrella. Aquí nunca se captura.
    En tu turno, mueve una ficha. Puede dar un **paso** a cualquier casilla vacía que tenga al lado.
    Son dos toques: primero la casilla de la ficha, como `d1`, y luego la casilla a la que va.
help-chinese-hops =
    ### Damas chinas, 2 de 3: los saltos
    En vez de dar un paso, una ficha puede **saltar** sobre una vecina de cualquier color y caer en la casilla vacía que hay justo detrás.
    Puede **saltar una y otra vez** en la misma jugada, cambiar de dirección y parar cuando quieras. Así que deja huecos entre tus fichas: serán una escalera para las que vienen detrás.
    Al elegir una ficha, se marcan todas las casillas a las que puede llegar. En la imagen, `l5` aparece como `L5`.
help-chinese-finishing =
    ### Damas chinas, 3 de 3: la llegada
    Lleva **tus fichas al otro lado**, a la punta opuesta a tu casa. Esa es tu meta, y gana quien llene antes la suya.
    ¿Te estorban otras fichas? También terminas si tu meta está **llena y más de la mitad de las fichas que hay en ella son tuyas**.
    Con tres o más jugadores, los demás siguen jugando por los otros puestos.
    Quedarse en casa para bloquear no sirve. Si nadie se acerca a su meta en 20 jugadas por bando, la partida termina. Entonces gana el bando al que le falten menos pasos.
    Un consejo: no dejes atrás ninguna ficha. Sin nada que saltar, el camino se le hará muy largo.
help-sphere =
    ### Tableros, 1 de 2: la esfera
    `/chinese-checkers board:sphere` es una carrera de polo a polo, y puedes ir por donde quieras.
    La bola muestra dónde están tus fichas, y los botones **Girar** le dan vueltas. Las flechas pequeñas señalan el camino a tu meta. El mapa muestra todas las casillas a la vez. Las más pálidas son copias de casillas de la otra mitad.
    Las casillas forman anillos, y cada anillo tiene una letra: la `a` está en el polo de las rojas. Algunas casillas solo tienen cinco vecinas. Si saltas sobre una de ellas, puedes caer en dos lugares.
help-other-boards =
    ### Tableros, 2 de 2: los demás
    - `estrella` y `estrella-pequeña` son para 2, 3, 4 o 6 jugadores.
    - `esfera-de-seis` es una bola, también para 2, 3, 4 o 6. Ve hacia las casillas de tu color, al otro lado.
    - `rombo` es la estrella sin las puntas de los lados, y `anillo`, el de la imagen, es para partidas rápidas.
    - `toroide` tiene forma de rosquilla: si sales por un lado del mapa, entras por el otro.
    Si hay dos jugadores, se puede elegir el número de `fichas`. Quien administra este bot puede añadir más tableros.
help-draws =
    ### Tablas y relojes
    - **Ofrecer tablas** pregunta a los demás si quieren empatar. Pueden responder hasta que muevan. Si dicen que no, espera 5 jugadas. Para retirar tu oferta, vuelve a tocar el botón.
    - Yo respondo al instante. Si creo que puedo ganar, digo que no.
    - En las damas, siempre acepto si la misma posición se ha dado tres veces. También acepto si en 40 jugadas por bando solo se han movido damas y no ha habido capturas. Cuando las damas vuelan, bastan de 15 a 25 jugadas.
    - Después de tantas jugadas de dama, **Rendirse** también te deja salir sin que nadie gane ni pierda.
    - Con `reglas:Torneo`, las personas tampoco pueden rechazar esas tablas. Además, las damas americanas empiezan con tres jugadas al azar.
    - Tienes un día para cada jugada, o una semana si juegas conmigo, salvo que elijas otro `reloj`. Si se te acaba el tiempo, pierdes. Tu reloj se detiene mientras estoy desconectado.
    - Para una partida rápida, elige 15 o 30 segundos por jugada. `3+2` te da 3 minutos para toda la partida y suma 2 segundos cada vez que mueves. `5+3` y `10+5` duran más. En una partida rápida tienes un minuto para tu primera jugada, y tu reloj espera a que te llegue el tablero.
    - Si no estás, te aviso cuando te toca. Puedes desactivar los avisos con `/settings`.
help-ratings =
    ### Puntuaciones, pistas y revisiones
    - Tu **puntuación** es un número que sube cuando ganas y baja cuando pierdes.
    - Una partida es **puntuada** si la juegan dos personas en un servidor, desde la posición de siempre, y cada una hace 3 jugadas. Para jugar una amistosa, empiézala con `puntuada:False`.
    - Cada servidor tiene sus puntuaciones para cada juego y cada variante de damas. Empiezan en 1500 y llevan un ? hasta que juegues lo suficiente.
    - Las mismas dos personas pueden jugar tres partidas puntuadas al día, sin contar las de torneo.
    - Para ganar una **medalla** en `/leaderboard` necesitas cinco partidas puntuadas, contra al menos dos personas. **Este mes** empieza de nuevo cada mes.
    - Las partidas contra mí cambian tu **puntuación de práctica**, salvo que pidas una pista o deshagas una jugada. Con `nivel:Automático` me ajusto a ella, para que ganes más o menos la mitad de las veces.
    - `/stats player` muestra el marcador de alguien contra ti.
    - `/hint` te muestra mi jugada y se lo dice a tu rival. Entonces la partida solo es puntuada si pierdes.
    - `/undo` deshace tu última jugada. Yo siempre lo permito. Una persona puede negarse, y si acepta, la partida deja de ser puntuada.
    - **Revisar** recorre una partida terminada y marca los errores. `/review` también acepta un registro PDN de cualquier lugar.
    - **Repetición** publica la partida como una animación.
help-privacy =
    ### Privacidad
    No puedo leer tus mensajes: solo veo los comandos y botones que usas.
    Junto con tu ID y tu nombre de Discord, guardo:
    - las partidas que juegas o a las que te retan, y tus torneos
    - tus puntuaciones y resultados, y tu marcador contra cada rival
    - los problemas que has intentado, tus puntuaciones en problemas y tu racha de días
    - tus ajustes, si resolviste el problema del día de un servidor y si tienes su título de campeón
    También guardo cada enlace que te da **Abrir tablero**, hasta un día después de su partida. No lo compartas: quien lo tenga puede jugar por ti.
    `/forget-me` lo borra todo al instante, y mis copias de seguridad te olvidan en una semana como máximo.
    Si algo va mal, escribe a quien administra este bot: el perfil del bot dice cómo hacerlo.


## Commands

option-opponent = A quién retar. Déjalo vacío para jugar con el bot, o elígete a ti para llevar todos los bandos
option-level = El nivel de juego del bot (por defecto: medio)
option-first = Quién empieza (por defecto: tú contra el bot, y al azar contra una persona)
option-clock = Tiempo por partida o por jugada (por defecto: 1 día por jugada, o 7 contra el bot)
option-variant = Qué tipo de damas (por defecto: americanas, salvo que este servidor haya elegido otras)
option-open = Deja que cualquier persona de aquí acepte el reto
option-rated = Elige False para jugar una amistosa, sin cambiar las puntuaciones
option-players = Cuántos juegan (por defecto: 2)
option-board = El tablero: estrella (por defecto), esfera, anillo y más
option-game-id = Qué partida (por defecto: la última que jugaste aquí)
option-game-kind = Qué juego (por defecto: damas)
shared-choices = { $choice ->
    [game-checkers] Damas
    [game-chinese-checkers] Damas chinas
    [variant-american] Americanas (damas inglesas)
    [variant-free-jump] Captura libre: americanas, pero sin obligación de capturar
    [variant-international] Internacionales: 10×10, con damas que vuelan
    [variant-russian] Rusas (shashki)
    [variant-brazilian] Brasileñas: reglas internacionales en 8×8
    [variant-pool] Damas pool
    [variant-italian] Italianas
    [variant-spanish] Españolas y portuguesas
    [level-auto] Automático: una partida a tu medida
    [level-beginner] Principiante
    [level-easy] Fácil
    [level-medium] Medio
    [level-hard] Difícil
    [level-expert] Experto
    [level-master] Maestro
    [first-me] Yo
    [first-opponent] Mi rival
    [first-random] Al azar
    [clock-3-2] 3+2: 3 minutos por bando, más 2 segundos por jugada
    [clock-5-3] 5+3: 5 minutos por bando, más 3 segundos por jugada
    [clock-10-5] 10+5: 10 minutos por bando, más 5 segundos por jugada
    [clock-15s] 15 segundos por jugada
    [clock-30s] 30 segundos por jugada
    [clock-1m] 1 minuto por jugada
    [clock-5m] 5 minutos por jugada
    [clock-1h] 1 hora por jugada
    [clock-1d] 1 día por jugada
    [clock-3d] 3 días por jugada
    [clock-7d] 7 días por jugada
   *[other] { $choice }
}

command-checkers = Juega a las damas con un amigo o con el bot
    .help = Con `/checkers` juegas conmigo. Añade `rival` para retar a un amigo, o `abierta` para retar a cualquiera. Elígete a ti para llevar los dos bandos. En `variante` están las españolas, las internacionales y más.
    .opponent = { option-opponent }
    .level = { option-level }
    .first = { option-first }
    .clock = { option-clock }
    .open = { option-open }
    .rated = { option-rated }
    .variant = { option-variant }
    .rules = Reglas de torneo: una partida estancada puede ser tablas, y las americanas empiezan al azar
    .position = Empieza desde la posición que quieras, con un FEN como B:W21,22,K23:B1,2
    .choices = { $choice ->
        [rules-standard] Normales
        [rules-tournament] Torneo
       *[other] { shared-choices }
    }
command-chinese-checkers = Juega a las damas chinas con amigos o bots, en una estrella, una esfera u otro tablero
    .help = `/chinese-checkers` funciona igual, y con `jugadores` caben hasta seis. `invitar` reserva los asientos para tus amigos.
    .opponent = { option-opponent }
    .level = { option-level }
    .first = { option-first }
    .clock = { option-clock }
    .open = { option-open }
    .rated = { option-rated }
    .players = { option-players }
    .board = { option-board }
    .invite = Para 3 o más jugadores: @menciona a las únicas personas que pueden unirse
    .pegs = Para dos jugadores: cuántas fichas tiene cada uno, hasta una quinta parte de las casillas
    .choices = { shared-choices }
command-move = Escribe una jugada para tu partida en este canal
    .help = Toca los botones bajo el tablero o escribe `/move`. Si ves **Abrir tablero**, ahí puedes arrastrar las fichas.
    .move = Por ejemplo, 11-15 o c3-e7
command-board = Trae el tablero de una partida al final del chat
    .help = `/board` trae el tablero al final del chat.
    .player = De quién es la partida (por defecto: la tuya)
command-draw = Ofrece tablas o acéptalas
    .help = `/draw` ofrece tablas.
command-resign = Ríndete en tu partida de este canal
    .help = Con `/resign` te rindes.
command-hint = Mira en privado qué jugaría el bot. Tu rival lo sabrá
    .help = `/hint` muestra qué jugaría yo.
command-undo = Deshaz tu última jugada, o pide deshacerla
    .help = `/undo` deshace tu jugada.
command-export = Recibe el registro de una partida en un archivo PDN
    .help = `/export` te da el registro de una partida.
    .game = { option-game-id }
command-review = Aprende de los errores de una partida terminada, o analiza una posición
    .help = `/review` muestra los errores de una partida.
    .game = { option-game-id }
    .pdn = Pega aquí el registro de una partida
    .file = Un archivo PDN de hasta 1 MB
    .position = Una posición de damas para analizar, en formato FEN
    .variant = Qué tipo de damas, si el registro no lo dice (por defecto: americanas)
    .choices = { shared-choices }
command-watch = Mira cómo juegan los bots entre ellos
    .help = `/watch` pone a los bots a jugar entre ellos.
    .game = { option-game-kind }
    .variant = { option-variant }
    .level = { option-level }
    .board = { option-board }
    .players = { option-players }
    .choices = { shared-choices }
command-opening = Mira la mejor apertura de las damas chinas, o explora las aperturas de las damas
    .help = `/opening` muestra las mejores jugadas para empezar.
    .game = Qué juego (por defecto: damas chinas)
    .board = { option-board }
    .moves = Cuántas jugadas (por defecto: 5)
    .choices = { shared-choices }
command-puzzle = Resuelve el problema de damas del día, o uno a tu medida
    .help = `/puzzle` trae un problema nuevo cada día. Añade `juego` para ver más.
    .game = Un problema de este juego, adecuado a tu puntuación en problemas
    .theme = Un problema con esta idea, adecuado a tu puntuación en problemas
    .choices = { $choice ->
        [theme-two-for-one] Damas: dos por una
        [theme-three-for-two] Damas: tres por dos
        [theme-big-jump] Damas: gran captura
        [theme-sacrifice] Damas: sacrificio
        [theme-in-and-out] Damas: entrar y salir
        [theme-crowning] Damas: coronación
        [theme-king-jump] Damas: captura con dama
        [theme-endgame] Damas: final
        [theme-fewest-moves] Damas chinas: mínimo de jugadas
        [theme-long-hop] Damas chinas: salto largo
        [theme-make-room] Damas chinas: abrir paso
        [theme-step-back] Damas chinas: paso atrás
       *[other] { shared-choices }
    }
command-practice = Practica cómo ganar un final de damas contra un bot que no comete errores
    .help = `/practice` te da un final para que lo ganes.
    .theme = Qué final (por defecto: dos damas contra una)
command-games = Mira todas tus partidas en curso, estén donde estén
    .help = `/games` muestra tus partidas o, con `todos`, las del servidor.
    .everyone = Muestra los retos abiertos y las partidas de todo el servidor
command-stats = Mira las puntuaciones y los resultados de alguien en este servidor
    .help = `/stats` muestra tus resultados.
    .player = De quién (por defecto: los tuyos). También muestra su marcador contra ti
command-leaderboard = Mira las puntuaciones de este servidor
    .help = `/leaderboard` muestra quién juega mejor aquí.
    .game = { option-game-kind }
    .variant = { option-variant }
    .period = Qué partidas cuentan (por defecto: todas, desde siempre)
    .choices = { $choice ->
        [period-all] Desde siempre
        [period-month] Este mes
       *[other] { shared-choices }
    }
command-settings = Elige tu idioma, cómo se ven los tableros y si quieres recibir avisos
    .help = `/settings` cambia el idioma, los tableros y los avisos.
    .language = El idioma en el que te hablo (por defecto: el mismo de tu Discord)
command-forget-me = Borra tu nombre y tu ID de todo lo que guarda kingme
    .help = `/forget-me` borra tus datos.
command-help = Aprende los juegos y los comandos
    .help = `/help` enseña las reglas.
    .topic = Qué quieres aprender
    .choices = { $choice ->
        [topic-commands] Comandos
        [topic-checkers] Cómo jugar a las damas
        [topic-variants] Las variantes de las damas: españolas, internacionales y más
        [topic-chinese-checkers] Cómo jugar a las damas chinas
        [topic-boards] La esfera y otros tableros
        [topic-draws] Tablas y relojes
        [topic-ratings] Puntuaciones, pistas y revisiones
        [topic-club] Torneos y configuración del servidor
        [topic-privacy] Privacidad
       *[other] { $choice }
    }
command-end-game = Pon fin a una partida en la que no juegas. No será puntuada
    .help = Con `/end-game`, un moderador pone fin a una partida.
    .player = Uno de sus jugadores (hace falta si aquí hay varias partidas)
command-setup = Configura el canal de partidas, los hilos, el problema del día, el campeón, la variante y el idioma
    .help = `/setup` configura un servidor.
    .channel = Las partidas solo empiezan en este canal
    .threads = Crea un hilo para cada partida entre personas
    .puzzle = Publica cada día un problema en este canal
    .champion = Un rol sin permisos, para quien gane cada torneo que se repite
    .variant = El tipo de damas al que se juega si nadie pide otro
    .language = El idioma de las partidas y de los mensajes que todos ven aquí
    .clear = Vuelve a desactivar una de estas opciones
    .choices = { shared-choices }
command-tournament = Abre un torneo en este canal, o muestra el que ya hay
    .help = `/tournament` abre un torneo para todos.
    .format = Cómo se forman las parejas (por defecto: suizo)
    .game = { option-game-kind }
    .board = Para las damas chinas: estrella (por defecto), esfera, anillo y más
    .rules = Para damas. Torneo: una partida estancada puede ser tablas, y las americanas empiezan al azar
    .variant = { option-variant }
    .clock = Tiempo por jugada o por partida (por defecto: 1 día por jugada)
    .rated = Elige False para jugar un torneo amistoso, sin cambiar las puntuaciones
    .rounds = Para un suizo: cuántas rondas (por defecto: las necesarias para que haya un ganador)
    .name = Cómo se llama, con un máximo de 60 caracteres
    .starts = Cuándo empieza por sí solo (por defecto: cuando toques Empezar)
    .repeat = Repítelo cada semana o cada mes. Requiere el permiso Gestionar servidor
    .choices = { $choice ->
        [format-swiss] Suizo: unas pocas rondas para todos, hasta 64 jugadores
        [format-round-robin] Liga: todos contra todos, hasta 16 jugadores
        [format-knockout] Eliminatoria: quien pierde queda fuera, hasta 64 jugadores
        [rules-standard] Normales
        [rules-tournament] Torneo
        [starts-15m] En 15 minutos
        [starts-1h] En 1 hora
        [starts-1d] En 1 día
        [starts-3d] En 3 días
        [starts-7d] En 7 días
        [repeat-weekly] Cada semana
        [repeat-monthly] Cada mes
       *[other] { shared-choices }
    }


## Reviews, analysis and puzzles on the touch board

touch-link-study =
    Aquí tienes tu propio tablero, donde puedes recorrer las jugadas y arrastrar las fichas.
    -# El enlace funciona durante un día, o hasta que abras aquí otra revisión u otro análisis.
touch-link-puzzle =
    Aquí tienes tu propio tablero, donde puedes resolver este problema arrastrando las fichas. Cuenta igual que aquí.
    -# No compartas el enlace: quien lo tenga puede intentar problemas por ti. Funciona durante un día, o hasta que abras aquí otro problema.
button-touch-study = Ver en el tablero
button-touch-solve = Resolver en el tablero
button-back-to-puzzle = Volver al problema
touch-study-replaced = Abriste un tablero más nuevo, así que este enlace ya no funciona. Usa el más reciente.
touch-study-expired = Este enlace tiene más de un día, así que ya no funciona. Para recibir otro, toca «Abrir tablero» en el chat.
touch-finding-mistakes = Buscando errores…
touch-finding-lines = Buscando las mejores jugadas…
touch-review-guide = Mueve cualquier ficha para probar tus propias ideas.
page-gauge = Quién lleva ventaja
page-graph = Cómo fue la partida
page-best-lines = Buenas jugadas
page-fen = FEN
page-mistake = { $said } Eso fue un error.
page-blunder = { $said } Eso fue un error grave.


## The language itself

language-name = Español
language-locales = es-ES es-419
language-from = de
language-to = a


## The names of commands, options and boards

name-of-command =
    .checkers = damas
    .chinese-checkers = damas-chinas
    .tournament = torneo
    .move = mover
    .board = tablero
    .draw = tablas
    .resign = rendirse
    .hint = pista
    .undo = deshacer
    .export = exportar
    .review = revisar
    .watch = mirar
    .opening = apertura
    .puzzle = problema
    .practice = practicar
    .games = partidas
    .stats = estadísticas
    .leaderboard = clasificación
    .settings = ajustes
    .forget-me = olvídame
    .help = ayuda
    .end-game = terminar-partida
    .setup = configurar
name-of-option =
    .board = tablero
    .champion = campeón
    .channel = canal
    .clear = desactivar
    .clock = reloj
    .everyone = todos
    .file = archivo
    .first = empieza
    .format = formato
    .game = juego
    .invite = invitar
    .language = idioma
    .level = nivel
    .move = jugada
    .moves = jugadas
    .name = nombre
    .open = abierta
    .opponent = rival
    .pdn = pdn
    .pegs = fichas
    .period = periodo
    .player = jugador
    .players = jugadores
    .position = posición
    .puzzle = problema
    .rated = puntuada
    .repeat = repetir
    .rounds = rondas
    .rules = reglas
    .starts = inicio
    .theme = tema
    .threads = hilos
    .topic = tema
    .variant = variante
name-of-board =
    .star = estrella
    .small-star = estrella-pequeña
    .diamond = rombo
    .ring = anillo
    .sphere = esfera
    .six-sphere = esfera-de-seis
    .torus = toroide


## Choosing a language

choice-language-auto = El mismo de mi Discord
settings-language = Tu idioma es **{ $language }**. Puedes cambiarlo con `/settings language`.
settings-language-auto = Tu idioma es el de tu Discord: **{ $language }**. Puedes cambiarlo con `/settings language`.
setup-language = 🟢 `idioma`: las partidas nuevas y los demás mensajes para todos están en **{ $language }**.
setup-language-off = ⚪ `idioma` no está en uso: cada partida se juega en el idioma de quien la empieza.


## The playground, a chat on one's own computer, where a seat is a pretend person. This is plain text.

playground-seat = Asiento { $number }
playground-yes = Sí
playground-no = No
playground-me = yo

playground-unknown-command = Ese comando no existe. Escribe / para verlos todos.
playground-chatter = En este chat solo está el bot. Escribe una jugada, como 11-15, o / para ver los comandos.
playground-for-moderators = /{ $command } es para moderadores: cámbiate al asiento 4.
playground-no-options = /{ $command } no tiene opciones.
playground-no-such-option = Escribe cada opción como nombre:valor. Las opciones de /{ $command } son { $options }.
playground-option-twice = La opción { $option } aparece dos veces.
playground-option-missing = La opción { $option } es obligatoria.
playground-option-too-long = La opción { $option } puede tener como máximo { $most } caracteres.
playground-option-seats = En la opción { $option } van nombres de asientos, como @{ $first } @{ $second }.
playground-option-one-of = La opción { $option } debe tener uno de estos valores: { $values }.
playground-option-number = La opción { $option } debe ser un número entero del { $least } al { $most }.
playground-option-person = La opción { $option } debe ser el nombre de un asiento, «{ playground-me }» o kingme.
playground-option-upload = La opción { $option } se elige en el formulario del comando: escribe / y elige el comando.
playground-too-many-seats = Puede haber { $most } asientos en total.
playground-no-such-seat = Ese asiento no existe.
playground-unfit-name = Un nombre tiene como máximo { $most } caracteres, en una sola línea.
playground-unsaved = No se pudieron guardar los asientos: { $cause }.
playground-message-gone = Ese mensaje ya no está.
playground-thread-gone = Ese hilo ya no está.
playground-no-answer = kingme no respondió. Puede que su registro de actividad diga por qué.
playground-no-file = Ese mensaje no tiene ningún archivo.
playground-not-private = Solo se pueden descartar los mensajes privados.
playground-cannot-open = Esa partida no se puede abrir.


## The playground's page. It fills in each value by itself, so these have no selectors: word them to suit any number.

playground-page-title = Zona de pruebas de kingme
playground-page-subtitle = pruebas
playground-page-welcome = Damas y damas chinas
playground-page-about = Este es el bot kingme tal como juega en Discord, pero funcionando en tu propio equipo. Elige un juego y toca los botones bajo el tablero, o toca el tablero para arrastrar las fichas. Cada asiento juega una partida a la vez y puede retar a otro.
playground-page-needs-script = La zona de pruebas necesita JavaScript.
playground-page-offline = kingme no está en marcha. Inícialo otra vez y tus partidas volverán.
playground-page-unreachable = No se puede conectar con kingme.

playground-page-seat = { playground-seat }
playground-page-seats = Asientos
playground-page-playing-as = Juegas como
playground-page-play-as = Jugar como { $name }
playground-page-you = { $name } (tú)
playground-page-someone = alguien
playground-page-moderator = moderador
playground-page-champion = campeón
playground-page-pinged = tiene un aviso
playground-page-rename = Renombrar
playground-page-rename-seat = Renombrar el asiento { $number }
playground-page-name = Nombre
playground-page-add-seats = Añadir asientos
playground-page-add-seats-about = Asientos hasta ahora: { $count }. Puede haber { $most }, suficientes para llenar un /tournament.
playground-page-how-many = ¿Cuántos más?
playground-page-add = Añadir

playground-page-new = Nueva
playground-page-type-a-move = Tu jugada
playground-page-send = Enviar
playground-page-line = Una jugada o un comando
playground-page-all-commands = Todos los comandos
playground-page-suggestions = Sugerencias
playground-page-default = Por defecto
playground-page-cancel = Cancelar

playground-page-messages = Mensajes
playground-page-new-messages = Mensajes nuevos ↓
playground-page-thinking = kingme está pensando…
playground-page-used = usó { $command }
playground-page-only-you = Solo tú puedes ver esto
playground-page-dismiss = Descartar
playground-page-download = Descargar { $file }
playground-page-full-size = Abrir a tamaño completo
playground-page-go-to-game = ir a la partida
playground-page-message-gone = Ese mensaje ya no está. /board vuelve a mostrar una partida en curso.
playground-page-only-here = Solo en la zona de pruebas
playground-page-join-all = Unirse con todos los asientos ({ $count })
playground-page-channels = Canales
playground-page-channels-and-threads = Canales e hilos
playground-page-back-to-channel = Volver al canal
playground-page-unread = { $count } sin leer
playground-page-deleted = eliminado

playground-page-tap-the-board = Toca el tablero para arrastrar las fichas
playground-page-open-touch = Abrir el tablero táctil
playground-page-touch-board = El tablero táctil
playground-page-board = El tablero
playground-page-back-to-chat = ← Volver al chat

playground-page-start = Elige cómo empezar
playground-page-start-more = Para ver niveles, relojes y otros tableros, toca / y elige un juego.
playground-page-checkers = Damas
playground-page-checkers-detail = Contra el bot
playground-page-variants = Más damas
playground-page-variants-detail = Españolas, internacionales y otras
playground-page-chinese = Damas chinas
playground-page-chinese-detail = Contra el bot, en la estrella
playground-page-sphere = La esfera
playground-page-sphere-detail = Damas chinas en una bola
playground-page-one-screen = Dos en una pantalla
playground-page-one-screen-detail = Damas por turnos, aquí mismo
playground-page-challenge = Reta a un asiento
playground-page-challenge-detail = Y cámbiate a él para aceptar
playground-page-puzzle = Problema del día
playground-page-puzzle-detail = Encuentra la jugada ganadora
playground-page-watch = Mira a los bots
playground-page-watch-detail = Seis bots en la estrella
playground-page-tournament = Un torneo
playground-page-tournament-detail = Entre asientos, con un hilo por partida
playground-page-learn = Aprende a jugar
playground-page-learn-detail = Las reglas y los comandos
