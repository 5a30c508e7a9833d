### Italian. Made by a model, and not checked by a native speaker.
### docs/languages.md says how to correct it.


## Helpers

side = { $side ->
   *[red] Rosso
    [white] Bianco
    [black] Nero
    [blue] Blu
    [yellow] Giallo
    [green] Verde
    [purple] Viola
    [orange] Arancione
}
the-side = { $side ->
   *[red] il Rosso
    [white] il Bianco
    [black] il Nero
    [blue] il Blu
    [yellow] il Giallo
    [green] il Verde
    [purple] il Viola
    [orange] l’Arancione
}
# At the start of a sentence.
the-side-capital = { $side ->
   *[red] Il Rosso
    [white] Il Bianco
    [black] Il Nero
    [blue] Il Blu
    [yellow] Il Giallo
    [green] Il Verde
    [purple] Il Viola
    [orange] L’Arancione
}
of-side = { $side ->
   *[red] del Rosso
    [white] del Bianco
    [black] del Nero
    [blue] del Blu
    [yellow] del Giallo
    [green] del Verde
    [purple] del Viola
    [orange] dell’Arancione
}
to-side = { $side ->
   *[red] al Rosso
    [white] al Bianco
    [black] al Nero
    [blue] al Blu
    [yellow] al Giallo
    [green] al Verde
    [purple] al Viola
    [orange] all’Arancione
}
colour-feminine = { $side ->
   *[red] rossa
    [white] bianca
    [black] nera
    [blue] blu
    [yellow] gialla
    [green] verde
    [purple] viola
    [orange] arancione
}
# All four take il and al.
other-side = { $other ->
   *[red] Rosso
    [white] Bianco
    [black] Nero
    [blue] Blu
}
# At the start of a sentence.
named = { $who ->
   *[player] { $player }
    [side] { the-side-capital }
}
# Inside a sentence.
other-named = { $who ->
   *[player] { $opponent }
    [side] il { other-side }
}
# Every game is a feminine singular.
game = { $game ->
   *[checkers] dama americana
    [free-jump] dama a presa libera
    [international] dama internazionale
    [russian] dama russa
    [brazilian] dama brasiliana
    [pool] dama pool
    [italian] dama italiana
    [spanish] dama spagnola
    [chinese-checkers] dama cinese
}
game-title = { $game ->
   *[checkers] Dama americana
    [free-jump] Dama a presa libera
    [international] Dama internazionale
    [russian] Dama russa
    [brazilian] Dama brasiliana
    [pool] Dama pool
    [italian] Dama italiana
    [spanish] Dama spagnola
    [chinese-checkers] Dama cinese
}
game-short = { $game ->
   *[checkers] Americana
    [free-jump] Presa libera
    [international] Internazionale
    [russian] Russa
    [brazilian] Brasiliana
    [pool] Pool
    [italian] Italiana
    [spanish] Spagnola
    [chinese-checkers] Dama cinese
}
game-command = { $game ->
    [checkers] `/checkers variant:american`
    [chinese-checkers] `/chinese-checkers`
   *[other] `/checkers variant:{ $game }`
}
level = { $level ->
    [beginner] principiante
    [easy] facile
   *[medium] medio
    [hard] difficile
    [expert] esperto
    [master] maestro
}
difficulty = { $difficulty ->
    [easy] facile
   *[medium] medio
    [hard] difficile
}
# With its noun, so that the ordinal does not agree with the player.
place = { $place }º posto
# Both are feminine, and begin with a consonant.
question = { $question ->
   *[draw] proposta di patta
    [undo] richiesta di annullare la mossa
}
departure = { $how ->
    [time] tempo scaduto
   *[left] abbandono
}
start-commands = `/checkers` o `/chinese-checkers`


## Lists and numbers

list-separator = {", "}
list-and = { $items } e { $last }
list-or = { $items } o { $last }
list-and-more = { $items } e { $count } in più
list-or-more-moves = { $count ->
    [one] { $items } o un’altra mossa
   *[other] { $items } o altre { $count } mosse
}
list-or-more-holes = { $count ->
    [one] { $items } o un’altra buca
   *[other] { $items } o altre { $count } buche
}
decimal-mark = ,


## Players, and a game's terms

name-kingme = kingme
name-bot = kingme ({ level })
name-anonymous = Anonimo
title-on-board = { game-title }, tavoliere «{ $board }»
variant-line = 📜 **{ game-title }**: { variant-rules }.
variant-rules = { $game ->
   *[checkers] la presa è obbligatoria, le pedine prendono solo in avanti e le dame si muovono di una casella alla volta
    [free-jump] come la dama americana, ma la presa non è mai obbligatoria
    [international] su 10×10 caselle, le pedine prendono anche all’indietro, le dame volano a qualsiasi distanza e devi prendere più pezzi possibile
    [russian] le pedine prendono anche all’indietro, le dame volano a qualsiasi distanza e una pedina promossa durante una presa continua come dama
    [brazilian] le pedine prendono anche all’indietro, le dame volano a qualsiasi distanza e devi prendere più pezzi possibile
    [pool] le pedine prendono anche all’indietro, le dame volano a qualsiasi distanza e la presa è obbligatoria, ma scegli tu quale
    [italian] una pedina non può prendere una dama, e devi prendere più pezzi possibile, con una dama se puoi
    [spanish] le dame volano a qualsiasi distanza, le pedine prendono solo in avanti e devi prendere più pezzi possibile, poi più dame possibile
}
terms-set-up = da una posizione scelta
terms-pegs = { $count ->
    [one] { $count } pedina a testa
   *[other] { $count } pedine a testa
}
terms-tournament = regole da torneo
terms-days = { $count ->
    [one] { $count } giorno a mossa
   *[other] { $count } giorni a mossa
}
terms-hours = { $count ->
    [one] { $count } ora a mossa
   *[other] { $count } ore a mossa
}
terms-minutes = { $count ->
    [one] { $count } minuto a mossa
   *[other] { $count } minuti a mossa
}
terms-seconds = { $count ->
    [one] { $count } secondo a mossa
   *[other] { $count } secondi a mossa
}
terms-game-clock = { $minutes } minuti a testa, più { $seconds } secondi a mossa
terms-rated = classificata
terms-unrated = non classificata
terms-casual = solo per divertirsi, non classificata
terms-takeback = non classificata dopo una mossa annullata
terms-hint = non classificata dopo un consiglio
head-to-head = ⚔️ Le vostre partite finora: { $first } **{ $score }** { $second }
tournaments-won = { $count ->
    [one] 🏆 { $player } ha vinto { $count } torneo qui.
   *[other] 🏆 { $player } ha vinto { $count } tornei qui.
}
daily-limit = Questa partita **non è classificata**: le stesse due persone possono giocare solo { $count } partite classificate al giorno.
terms-forfeit = non classificata: un giocatore non ha mai mosso
terms-too-short = non classificata: meno di 3 mosse a testa


## Challenges and lobbies

challenge = { $target }, { $sender } ti sfida a **{ game }**!
challenge-rematch = { $target }, { $sender } vuole la **rivincita** a { game }!
challenge-open = { $sender } cerca qualcuno per giocare a **{ game }**. Chiunque può accettare!
challenge-side = { $sender } gioca con { the-side }.
challenge-random-sides = Farò testa o croce per decidere chi comincia.
challenge-set-up = La partita comincia da questa posizione: `{ $fen }`
challenge-closed = { $closure ->
    [declined] La sfida di { $sender } a { game } è stata rifiutata.
    [cancelled] La sfida di { $sender } a { game } è stata annullata.
    [withdrawn] La sfida di { $sender } a { game } è stata ritirata.
   *[lapsed] Nessuno ha risposto in tempo alla sfida di { $sender } a { game }.
}
challenge-unseen = La sfida è chiusa. { problem-forced-private }
lobby = { $sender } organizza una partita a { game } per **{ $count } giocatori**. Chiunque può partecipare!
lobby-kept = { $sender } organizza una partita a { game } per **{ $count } giocatori**. Possono partecipare solo le persone invitate.
lobby-rematch = { $sender } vuole la **rivincita** a { game }, con gli stessi giocatori!
lobby-awaited = { $guests }: per giocare basta premere **Partecipa**!
lobby-empty-seat = (posto libero)
lobby-begins = Si comincia quando tutti i posti sono occupati. Oppure { $sender } può premere «Inizia», e i posti liberi vanno ai bot.
lobby-closed = { $closure ->
    [declined] L’invito di { $sender } a giocare a { game } è stato rifiutato.
    [cancelled] L’invito di { $sender } a giocare a { game } è stato annullato.
    [withdrawn] L’invito di { $sender } a giocare a { game } è stato ritirato.
   *[lapsed] L’invito di { $sender } a giocare a { game } è scaduto, perché la partita non è cominciata in tempo.
}
disbanded = Hai lasciato la partita, quindi non comincerà.
joined-rematch = Ora partecipi alla rivincita. Comincerà quando ci saranno tutti: { $link }
rematch-without-someone = Una persona di quella partita non c’è più, quindi un bot prende il suo posto.
invitation-lapses = scade { $when }

button-accept = Accetta
button-decline = Rifiuta
button-cancel = Annulla
button-join = Partecipa
button-leave = Esci
button-add-bot = Aggiungi bot
button-remove = Togli
button-yes-leave = Sì, esci
button-start = Inizia


## The text above a board

paired-heading = 🏟️ **Turno { $round }** · { $event }
paired-unfinished = Se il torneo continua, questa partita vale come patta.
paired-next = -# La classifica è in { $channel }. Se hai un’altra partita, ti menzionerò in un nuovo thread.
line-up-clock = { $player } `{ $time }`
line-up-pair = { $first }  contro  { $second }
line-up-left = { $player } ({ departure }, { place }; continua un bot)
line-up-finished = { $player } (ha finito al { place })
played-ballot = 🎲 Ho sorteggiato le prime mosse: **{ $moves }**.
played = { named } ha giocato **{ $move }**.
played-jump = { $count ->
    [one] { named } ha giocato **{ $move }** e ha preso { $count } pezzo.
   *[other] { named } ha giocato **{ $move }** e ha preso { $count } pezzi.
}
turn-bot = { $badge } **{ named }** sta pensando…
turn-person = { $player }: **tocca { to-side }**. Il tempo scade { $when }.
turn-must-jump = { $player }: **tocca { to-side }**, che **deve prendere**. Il tempo scade { $when }.
first-move = -# ⏱️ Hai un minuto per la prima mossa. Poi parte il tuo orologio.
first-move-paired = -# ⏱️ Fai la prima mossa entro un minuto, altrimenti perdi questa partita. Poi parte il tuo orologio.
guide-checkers = { $squares ->
   *[numbers] -# Tocca una mossa qui sotto. Il primo numero dice da dove parte il pezzo, e l’ultimo dove arriva. Le regole sono in `/help`.
    [letters] -# Tocca una mossa qui sotto. La prima casella dice da dove parte il pezzo, e l’ultima dove arriva. Le regole sono in `/help`.
}
guide-most-pieces = -# Devi fare la mossa che prende più pezzi. Qui ne prende { $count }.
guide-peg = -# Tocca il nome di una pedina qui sotto, poi una buca. Porta in fretta le tue pedine dall’altra parte. Le regole sono in `/help`.
guide-long-way = -# Un pulsante verde è una pedina che può saltare molto avanti.
guide-hole = Dove va la pedina **{ $peg }**? Può raggiungere tutte le buche segnate.
hint-taken = 💡 { $player } ha chiesto un consiglio.
hint-taken-rated = 💡 { $player } ha chiesto un consiglio. Ora la partita conta per il punteggio solo se { $player } perde.
stall-warning = { $count ->
    [one] ⏳ Nessuno si avvicina alla propria meta. Se continua così, la partita finisce tra { $count } mossa.
   *[other] ⏳ Nessuno si avvicina alla propria meta. Se continua così, la partita finisce tra { $count } mosse.
}
claim-repetition = La stessa posizione si è presentata tre volte. Ora basta premere **Proponi patta** e la partita è patta.
claim-king-moves = Da { $count } mosse a testa si muovono solo le dame, senza nessuna presa. Ora basta premere **Proponi patta** e la partita è patta.
offer-draw = 🤝 { $player } **propone la patta**. { $others }, va bene?
offer-draw-one-device = 🤝 **{ the-side-capital }** propone la patta.
offer-undo = ↩️ { $player } **chiede di annullare la sua ultima mossa**. { $others }, va bene?
offer-lapsed = { named } ha fatto una { question }, ma è scaduta: la partita è andata avanti senza una risposta.
private-board = -# Solo tu vedi questo tavoliere. Non cambierà mentre la partita va avanti.

remark-taken-back = ↩️ L’ultima mossa è stata annullata.
remark-draw-declined = { $player } ha rifiutato la patta.
remark-undo-refused = { $player } ha rifiutato di annullare la mossa.
remark-retracted = { $player } ha ritirato la sua { question }.
remark-ended-by = { $player } ha chiuso questa partita.
bot-draw-claimable = 🤖 Accetto la patta: ti spetta per regolamento.
bot-draw-proved-draw = 🤖 Accetto la patta: nessuno di noi può vincere se l’altro non sbaglia.
bot-draw-proved-loss = 🤖 Accetto la patta: stavo per perdere!
bot-draw-behind = 🤖 Accetto la patta: sei in vantaggio.
bot-draw-going-nowhere = 🤖 Accetto la patta: stiamo girando a vuoto.
bot-draw-proved-win = 🤖 No, grazie, niente patta: vedo come vincere. { bot-draw-wait }
bot-draw-too-early = 🤖 No, grazie, niente patta: la partita è appena cominciata. { bot-draw-wait }
bot-draw-ahead = 🤖 No, grazie, niente patta: credo di essere in vantaggio. { bot-draw-wait }
bot-draw-still-play = 🤖 No, grazie, niente patta: può ancora succedere di tutto. { bot-draw-wait }
bot-draw-wait = { $count ->
    [one] Potrai riproporre la patta dopo aver fatto { $count } mossa.
   *[other] Potrai riproporre la patta dopo aver fatto { $count } mosse.
}

obstacle-not-installed = Non sono stato aggiunto qui, quindi le menzioni potrebbero non arrivare.
obstacle-private-thread = Non sono in questo thread privato, quindi le menzioni potrebbero non arrivare. Menzionami qui una volta per farmi entrare.
obstacle-connect = In questo canale vocale le menzioni potrebbero non arrivare finché un moderatore non mi dà il permesso «Connettersi».
obstacle-thread-closed = Questo thread è stato archiviato o bloccato, quindi non ho potuto scriverci.
obstacle-permission = Qui le menzioni potrebbero non arrivare finché un moderatore non mi dà il permesso { $permission ->
    [view-channel] «Visualizzare il canale»
    [send-messages] «Inviare messaggi»
    [send-messages-in-threads] «Inviare messaggi nei thread»
    [attach-files] «Allegare file»
   *[unknown] «Visualizzare il canale», «Inviare messaggi» o «Allegare file»
}.
advice-no-bot = Per i punteggi e le menzioni bisogna aggiungermi a questo server. Chi lo gestisce può farlo qui: { $link }
obstacle-unrated = La partita non è classificata. Se il tempo scade, lo vedrai quando qualcuno preme un pulsante.

no-uploads = -# In questo momento Discord non mi lascia inviare immagini o file qui.
diagram-checkers = -# `x` è { the-side } e `o` è il Bianco. Una lettera maiuscola è una dama.
diagram-chinese = -# { $sides }. Per trovare il numero di una buca, conta da sinistra nella sua riga.
diagram-picked = -# `@` è la pedina che hai scelto. Può raggiungere ogni `*`.

button-back = Indietro
button-more-moves = Altre mosse
button-hint = Consiglio
button-undo = Annulla mossa
button-open-board = Apri tavoliere
button-offer-draw = Proponi patta
button-resign = Abbandona
button-stop = Ferma
button-rematch = Rivincita
button-review = Revisione
button-replay = Animazione
button-accept-draw = Accetta patta
button-decline-draw = Rifiuta patta
button-allow-undo = Lascia annullare
button-refuse-undo = Non annullare
button-withdraw = Ritira
button-turn-left = Gira a sinistra
button-turn-right = Gira a destra
button-turn-up = Gira in su
button-turn-down = Gira in giù
button-previous-page = Pagina precedente
button-next-page = Pagina successiva


## How a game ended

ending-aborted = **Partita annullata**: il tempo è scaduto prima che entrambi avessero mosso.
ending-stopped = **Partita fermata** prima della fine.
ending-unfinished = **Partita lasciata a metà**, senza risultato.
ending-drawn = 🤝 **Patta**: { $reason ->
   *[agreement] i due giocatori sono d’accordo
    [repetition] la stessa posizione si è presentata tre volte
    [no-progress] nessuno avanzava più, e a entrambi manca lo stesso numero di passi
}.
ending-king-moves = 🤝 **Patta**: per { $count } mosse a testa si sono mosse solo le dame, senza nessuna presa.
ending-won = 🏆 **{ named } vince**: { ending-reason }.
ending-reason = { $reason ->
    [resignation] { other-named } ha abbandonato
    [time] { other-named } ha finito il tempo
    [forfeit] { other-named } non ha mai mosso
    [no-progress] nessuno avanzava più, e { other-named } ha più passi da fare
    [no-pieces] { other-named } non ha più pezzi
    [no-move] { other-named } non può muovere
    [goal-shared] la sua meta è piena, contando le pedine che { other-named } ha lasciato lì
   *[goal-full] la sua meta è piena
}
ending-crowd-won = 🏆 **{ named } vince**: { $reason ->
    [stayed] tutti gli altri hanno lasciato la partita prima
    [nearest] le sue pedine sono le più vicine alla meta
   *[goal-full] la sua meta è piena
}.
ending-first-shared = **Partita finita**: il primo posto è a pari merito.
ending-all-agreed = 🤝 **Patta**: sono tutti d’accordo.
ending-rest-agreed = Gli altri hanno deciso di fermarsi qui.
ending-no-progress = Nessuno avanzava più, quindi decidono i passi che mancano a ogni meta.
ending-by-distance = I bot non continuano da soli. Più un bot è vicino alla sua meta, migliore è il suo posto.
ending-place = **{ place }**: { $player }
ending-place-left = **{ place }**: { $player } ({ departure })


## Pings, questions and records

ping-start = { $player }, la tua partita del turno { $round } è cominciata ({ $event }). Giochi con { the-side }: { $link }
ping-turn = { $player }, tocca a te nella partita a { game }: { $link }
ping-reminder = ⏰ { $player }, il tuo tempo nella partita a { game } scade { $when }: { $link }
ping-over = { $player }, la tua partita a { game } è finita: { $link }
resign-one-device = Vuoi abbandonare con { the-side }?
resign-pair = Vuoi abbandonare? Perderai questa partita.
resign-forfeit = Vuoi abbandonare? Non hai ancora mosso, quindi perdi senza giocare. Se succede due volte, sei fuori dal torneo.
resign-crowd = Vuoi abbandonare?
resign-hands-over = Un bot muoverà le tue pedine. Finirai al { place } su { $count } con { the-side }, o più in alto se altri escono prima di te.
resign-ends = La partita finirà, e sarai al { place } su { $count } con { the-side }.
resign-ends-first = Tutti gli altri sono già usciti, quindi la partita finirà e vincerai con { the-side }.
resign-or-leave = Non succede niente da { $count } mosse, quindi puoi anche lasciare la partita senza che nessuno vinca o perda.
resign-dismiss = -# Per continuare a giocare, ignora questo messaggio.
button-yes-resign = Sì, abbandona
button-leave-unfinished = Lascia a metà
resigned = Hai abbandonato.
resigned-crowd = Hai abbandonato. Sei al { place } su { $count } con { the-side }.
retracted = Hai ritirato la tua richiesta.
left-unfinished = Hai lasciato la partita a metà.
done-shown = Fatto. Tutti possono vederlo sul tavoliere.
done-not-shown = Fatto. Il tavoliere nella chat lo mostrerà quando qualcuno preme uno dei suoi pulsanti.
hint = 💡 Io giocherei **{ $move }**.
export = La trascrizione della partita a { game } tra { $players }.
replay = 🎞️ L’animazione della partita a { game } tra { $players }.


## Who is ahead

assessment-wins = { the-side-capital } può vincere di sicuro.
assessment-cannot-win = { the-side-capital } non può arrivare primo.
assessment-level = La partita è più o meno in equilibrio.
assessment-men-ahead = { $count ->
    [0] { the-side-capital } è in leggero vantaggio.
    [1] { the-side-capital } è in vantaggio di circa un pezzo.
   *[other] { the-side-capital } è in vantaggio di circa { $count } pezzi.
}
assessment-moves-ahead = { $count ->
    [0] { the-side-capital } è in leggero vantaggio.
    [1] { the-side-capital } è in vantaggio di circa una mossa.
   *[other] { the-side-capital } è in vantaggio di circa { $count } mosse.
}
assessment-moves-behind = { $count ->
    [0] { the-side-capital } è un po’ indietro.
    [1] { the-side-capital } è indietro di circa una mossa.
   *[other] { the-side-capital } è indietro di circa { $count } mosse.
}


## Reviews

turns = { $count ->
    [0] nessun turno di gioco
    [one] { $count } turno di gioco
   *[other] { $count } turni di gioco
}
contents = { $count ->
    [one] Ho trovato una partita. Toccala per vederla.
   *[other] Ho trovato { $count } partite. Quale vuoi vedere?
}
contents-game = { $first } contro { $second }, { turns }, { $result }
contents-unreadable = illeggibile: { $cause }
button-game = Partita { $number }
button-leap-back = Indietro di { $count }
button-leap-on = Avanti di { $count }

review-heading = -# Revisione · { $title }
review-start = { $count ->
    [0] In questa partita non è stata giocata nessuna mossa.
   *[other] Questa è la posizione iniziale. La partita dura { turns }.
}
review-waiting = -# Sto ancora cercando gli errori. Compariranno mentre vai avanti.
review-mistake = ❓ **Questo è un errore.** Era meglio **{ $move }**.
review-blunder = ‼️ **Questo è un errore grave.** Era meglio **{ $move }**.
review-next = Ora io giocherei { $move }.
review-mistakes = Errori: { $tallies }.
review-tally = { side } { $count }
button-first = Inizio
button-previous = Indietro
button-next = Avanti
button-last = Fine
button-previous-mistake = Errore precedente
button-next-mistake = Prossimo errore


## Learning from a review

review-played = { the-side-capital } ha giocato **{ $move }**.
review-mistake-next = ❓ **La prossima mossa è un errore:** { the-side } ha giocato { $move }. Era meglio **{ $better }**, come mostra la freccia.
review-blunder-next = ‼️ **La prossima mossa è un errore grave:** { the-side } ha giocato { $move }. Era meglio **{ $better }**, come mostra la freccia.
review-withheld = -# Questa posizione è in una partita classificata o di torneo che stai ancora giocando, quindi non dico niente.
review-won = 🏆 **{ named } vince.**
review-drawn = 🤝 **Patta.**
review-place = **{ place }** { to-side }
review-places = 🏁 Il risultato: { $places }.
review-no-result = La trascrizione finisce qui, senza risultato.
why-punishment = ❓ Che cosa va storto dopo **{ $move }**:
why-better = ✅ Che cosa succede dopo la mossa migliore, **{ $move }**:
why-line = ▸ { $moves }
why-arrow = -# Ora { the-side } gioca { $move }, come mostra la freccia.
why-even = Dopo queste mosse nessuno ha guadagnato un pezzo. Quello che conta è la posizione dei pezzi.
why-gains = { $count ->
    [one] Con queste mosse { the-side } guadagna un pezzo.
   *[other] Con queste mosse { the-side } guadagna { $count } pezzi.
}
why-loses = { $count ->
    [one] Con queste mosse { the-side } perde un pezzo.
   *[other] Con queste mosse { the-side } perde { $count } pezzi.
}
why-race = Passi avanti con queste mosse: { $own } per { the-side } e { $others } per l’avversario.
why-steps = Passi avanti { of-side } in due mosse, se gli altri fanno i loro salti più lunghi: **{ $own }**.
retry-task = Trova per { the-side } una mossa migliore di { $move }.
retry-best = ✅ **Sì!** { $move } è la mossa giusta.
retry-sound = ✅ **Sì!** Anche { $move } va bene. Io giocherei { $better }.
retry-same = ❌ { $move } è la mossa giocata in partita.
retry-short = ❌ { $move } non porta abbastanza lontano. Cerca un salto lungo, ora o alla tua prossima mossa.
retry-poor = ❌ { $move } non va bene: l’avversario risponderebbe **{ $reply }**.
problem-own-running-position = Sarebbe un aiuto in una partita classificata o di torneo che stai ancora giocando. Torna quando sarà finita.
button-steps-back = Indietro di { $count }
button-steps-on = Avanti di { $count }
button-why = Perché?
button-try-again = Riprova
button-better-line = Mossa migliore
button-punishment = Cosa va storto
button-back-to-review = Alla revisione
button-flip = Capovolgi
button-play-from-here = Gioca da qui


## Exploring a position

explore-heading = -# Analisi · { $title }
explore-wins = { $count ->
    [one] **{ the-side-capital } vince in { $count } mossa** se tutti giocano al meglio.
   *[other] **{ the-side-capital } vince in { $count } mosse** se tutti giocano al meglio.
}
explore-drawn = **È patta** se tutti giocano al meglio.
explore-lines = Tocca { to-side }. I modi migliori per continuare:
explore-line = ▸ `{ $worth }` { $moves }
explore-fen = -# FEN: `{ $fen }`
explore-guide = -# Gioca le mosse che vuoi, con tutti i colori. La freccia mostra la migliore.
worth-wins = vince in { $count }
worth-loses = perde in { $count }
worth-draws = patta
problem-exploration-expired = Ho dimenticato quelle mosse. Premi di nuovo «Esplora» nella revisione, oppure dai il FEN a `/review` nell’opzione `posizione`.
button-explore = Esplora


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
opening-balloted = -# 📖 Apertura: { opening-name } (prime mosse: { $moves })
book-heading = -# Libro delle aperture · { $title }
book-start = Tocca una mossa per vedere dove porta.
book-line = Finora: **{ $moves }**
book-sound = -# Una mossa verde è una mossa che giocherei anch’io.
book-leads-to = ▸ **{ $move }**: { opening-name }
book-ends = Il mio libro delle aperture finisce qui. Tocca «Esplora» per continuare.
problem-book-options = `tavoliere` e `mosse` servono solo per la dama cinese.
button-back-to-book = Torna al libro


## Openings and puzzles

opening-heading = { $count ->
    [one] ### La migliore prima mossa sul tavoliere «{ $board }»
   *[other] ### La migliore apertura in { $count } mosse sul tavoliere «{ $board }»
}
opening-gain = { $count ->
    [one] Questa è la mossa che avvicina di più le pedine rosse alla meta, se l’avversario resta a casa.
   *[other] Queste sono le mosse che avvicinano di più le pedine rosse alla meta, se l’avversario resta a casa.
}
opening-figures = -# In tutto, la distanza delle pedine dal centro della meta passa da { $before } a { $after }.

days = { $count ->
    [one] { $count } giorno
   *[other] { $count } giorni
}
puzzle-daily = ### Problema del giorno ({ difficulty })
puzzle-extra = ### Problema ({ difficulty })
puzzle-task = **{ the-side-capital } muove e vince.** C’è una sola mossa giusta.
puzzle-right = ✅ Giusto! { the-side-capital } risponde **{ $move }**. E adesso?
puzzle-solved = 🎉 **Risolto!** Dopo { $moves }, { the-side } ha una posizione vincente.
puzzle-revealed = La soluzione è **{ $moves }**.
puzzle-streak = -# 🔥 La tua serie di problemi del giorno risolti è di { days }. Il tuo record è { $best }.
puzzle-streak-done = { puzzle-streak } Quello di oggi è fatto.
button-show-solution = Soluzione
button-another-puzzle = Altro: { difficulty }


## Endings for practice

practice-theme = { $theme ->
   *[two-kings] Due dame contro una
    [king-and-man] Dama e pedina contro dama
    [trap] Una dama ne intrappola un’altra
    [two-against-two] Due dame contro due
    [race] Due pedine contro due
    [first-position] Prima posizione
    [three-kings] Tre dame contro due
    [extra-man] Due dame e una pedina contro due dame
    [third-position] Terza posizione
}
practice-tip = 💡 { $theme ->
   *[two-kings] Il Bianco si nasconde nel biscacco, l’angolo con due caselle. Entra in quell’angolo con una dama per cacciarlo fuori.
    [king-and-man] Prima porta a dama la tua pedina, e tieni la tua dama abbastanza vicina da proteggerla.
    [trap] Ferma la dama bianca prima che arrivi al biscacco, l’angolo con due caselle, e intrappolala sul bordo.
    [two-against-two] Tieni le dame bianche vicino al bordo, e cerca il modo di prenderle entrambe o di intrappolarne una.
    [race] Conta i passi. Vai a dama prima del Bianco, e trattieni le sue pedine.
    [first-position] Caccia la dama bianca dal suo angolo, così la pedina bianca dovrà avanzare e le darà fastidio.
    [three-kings] Metti in fila le tue dame e forza un cambio. Poi saranno due dame contro una.
    [extra-man] Porta la pedina all’ultima riga, al riparo delle tue dame. Fai un cambio solo se dopo vinci ancora.
    [third-position] Le dame bianche trattengono la tua pedina. Cacciale prima di muoverla, e fai attenzione ai cambi.
}
practice-moves = { $count ->
    [one] **{ $count } mossa**
   *[other] **{ $count } mosse**
}
practice-task = 🎯 Puoi vincere in { practice-moves }, anche se mi difendo al meglio.
practice-winning = ✅ Puoi ancora vincere, in { practice-moves } da qui.
practice-drawn = ❌ **La vittoria ti è sfuggita:** ora posso fare patta. Tocca **Annulla mossa** finché non ritrovi la vittoria.
practice-lost = ❌ **La vittoria ti è sfuggita,** e ora posso vincere io. Tocca **Annulla mossa** finché non ritrovi la tua vittoria.
terms-practice = allenamento: { practice-theme }
button-next-ending = Altro finale
problem-unknown-ending = Non ho quel finale. Scegli { $themes }.


## The automatic level

name-bot-auto = kingme (auto)
auto-level = ⚖️ Per adattarmi al tuo punteggio di allenamento, gioco questa partita al livello **{ level }**.
auto-between = ⚖️ Per adattarmi al tuo punteggio di allenamento, gioco questa partita tra i livelli **{ $weaker }** e **{ $stronger }**.
practice-rating-change = 📈 Punteggio di allenamento: { $before } → **{ $after }** ({ $change })
button-next-level = Sali di livello
stats-practice = - Punteggio di allenamento: **{ $rating }**, più o meno come il mio livello { level }
stats-practice-line = { game-short } (bot)


## Puzzles that fit

puzzle-theme = { $theme ->
   *[two-for-one] due per uno
    [three-for-two] tre per due
    [big-jump] grande presa
    [sacrifice] sacrificio
    [in-and-out] dentro e fuori
    [crowning] promozione
    [king-jump] presa di dama
    [endgame] finale
    [fewest-moves] meno mosse possibile
    [long-hop] salto lungo
    [make-room] fare spazio
    [step-back] passo indietro
}
puzzle-game = { $kind ->
   *[checkers] dama
    [chinese-checkers] dama cinese
}
puzzle-themes = -# 🏷️ { $themes }
puzzle-rating = -# Il punteggio di questo problema è { $rating }. Il tuo è { $own }.
puzzle-rating-change = 📈 Punteggio nei problemi: { $before } → **{ $after }** ({ $change })
puzzle-refuted = ❌ Dopo **{ $tried }**, { the-side } risponde **{ $answer }**, e la vittoria ti sfugge.
puzzle-retry = Prova un’altra mossa al suo posto. **Riprova** rimette prima i pezzi com’erano.
puzzle-no-streak = -# Hai visto la soluzione, quindi questo problema non conta per la tua serie.
puzzle-fill = **Porta tutte le pedine nella punta in alto in { $count } mosse.** C’è un solo modo. Tocca una pedina, poi una buca.
puzzle-fill-right = { $count ->
    [one] ✅ Giusto! Ti resta **{ $count } mossa**.
   *[other] ✅ Giusto! Ti restano **{ $count } mosse**.
}
puzzle-slower = { $count ->
    [one] ❌ Dopo **{ $tried }** ti serve ancora { $count } mossa, cioè { $extra } di troppo.
   *[other] ❌ Dopo **{ $tried }** ti servono ancora { $count } mosse, cioè { $extra } di troppo.
}
puzzle-filled = 🎉 **Risolto!** Dopo { $moves } tutte le pedine sono arrivate.
button-puzzle-again = Riprova
button-next-puzzle = Altro problema
button-other-puzzle = Passa alla { puzzle-game }
problem-theme-of-other-game = Quel tema è dell’altro gioco: la { puzzle-game }. Togli l’opzione `gioco`, oppure scegli un altro tema.
stats-puzzle-rating = { $count ->
    [one] **Problemi di { puzzle-game }**: punteggio **{ $rating }** dopo { $count } problema
   *[other] **Problemi di { puzzle-game }**: punteggio **{ $rating }** dopo { $count } problemi
}


## Ratings and lists of games

leaderboard = ### Classifica di { game }
leaderboard-month = ### Classifica di { game }: questo mese
leaderboard-variants = -# Ogni variante della dama ha i suoi punteggi. `/leaderboard variant` ne mostra un’altra.
leaderboard-unqualified = -# A questi giocatori servono altre partite per vincere una medaglia:
leaderboard-medals = -# Per vincere una medaglia, gioca { $games } partite classificate contro almeno { $people } persone diverse.
leaderboard-month-rule = -# Qui ogni mese tutti ripartono da 1500, e contano solo le partite del mese.
leaderboard-month-empty = Questo mese qui nessuno ha giocato una partita classificata. Sfida qualcuno con { game-command }!
button-this-month = Questo mese
button-all-time = Da sempre
leaderboard-games = { $count ->
    [one] { $count } partita
   *[other] { $count } partite
}
leaderboard-empty = Qui nessuno ha ancora giocato una partita classificata. Sfida qualcuno con { game-command }!
leaderboard-players = { $count ->
    [one] -# { $count } giocatore. Un punteggio con un «?» è provvisorio: servono altre partite.
   *[other] -# { $count } giocatori. Un punteggio con un «?» è provvisorio: servono altre partite.
}

stats = ### Statistiche di { $player }
stats-no-games = **{ game-title }**: ancora nessuna partita qui
stats-no-rating = **{ game-title }**: ancora nessun punteggio
stats-rating = **{ game-title }**: punteggio { $rating }
stats-results = { $company ->
   *[rated] - Classificate: { stats-tally }
    [unrated] - Non classificate: { stats-tally }
    [bots] - Contro i bot: { stats-tally }
}
stats-tally = { $wins ->
    [one] { $wins } vinta
   *[other] { $wins } vinte
}, { $draws ->
    [one] { $draws } patta
   *[other] { $draws } patte
}, { $losses ->
    [one] { $losses } persa
   *[other] { $losses } perse
}
stats-head-to-head = - Partite contro { $player }: **{ $score }** ({ stats-tally })
stats-tournaments = 🏆 **Tornei vinti**: { $count }
stats-crowd = - Con { $count } giocatori: { $places }
stats-place = { $count } × { place }
stats-shared = { $count ->
    [one] { $count } patta
   *[other] { $count } patte
}
stats-streak = - Vittorie di fila: ora { $count }, e il record è { $best }
stats-best-bot = - Bot più forte battuto: { level }
stats-puzzles = **Problema del giorno**: ora la serie è di { days }, e il record è { $best }

games = { $count ->
    [1] ### La tua partita
   *[other] ### Le tue { $count } partite
}
games-none = Non hai partite in corso. Cominciane una con { start-commands }.
games-your-move = 🟢 **Tocca a te**, il tempo scade { $when }
games-challenge = 🟢 **Una sfida per te**
games-invited = 🟢 **Un invito per te**
games-bot-thinking = ⏳ Il bot sta pensando
games-their-move = ⏳ Tocca all’avversario, il tempo scade { $when }
games-waiting = ⏳ In attesa di giocatori
games-crowd = { $title }, in { $count }: { $link }
games-pair = { $title }, con { $player }: { $link }
games-alone = { $title }: { $link }
directory = Qui ci sono più partite. Quale vuoi?
directory-game = { game-title }: { $players }
directory-waiting = { game-title }, non ancora cominciata: { $players }
games-unreadable = { $count ->
    [one] ⚠️ In questo momento non riesco a leggere una delle tue partite. È ancora salvata, e ho avvisato chi gestisce questo bot.
   *[other] ⚠️ In questo momento non riesco a leggere { $count } delle tue partite. Sono ancora salvate, e ho avvisato chi gestisce questo bot.
}


## Settings and privacy

settings = ### Le tue impostazioni
settings-board-turns = Quando giocano due persone, un tavoliere piatto **si gira** quando tocca a te, così il tuo colore è in basso. { settings-board-otherwise }
settings-board-fixed = Quando giocano due persone, il tavoliere **non si gira** quando tocca a te. Nella dama il Bianco è in basso, e sulla stella il Rosso è in alto. { settings-board-otherwise }
settings-board-otherwise = Quando giochi solo contro i bot, sei sempre in basso.
settings-pings = **Ti menziono** quando qualcuno ti invita a giocare. Se non ci sei, ti menziono anche quando tocca a te contro una persona, o quando quella partita finisce.
settings-no-pings = **Non ti menziono mai**. `/games` mostra che cosa ti aspetta.
settings-classic = Le immagini hanno i colori **classici**.
settings-high-contrast = Le immagini sono ad **alto contrasto**.
settings-scope = -# Queste impostazioni valgono in tutti i server, dal tuo prossimo tavoliere. Un tavoliere condiviso segue le impostazioni di chi deve muovere.
button-board-fixed = Tavoliere fermo
button-board-turns = Gira il tavoliere
button-no-pings = Disattiva menzioni
button-pings = Attiva menzioni
button-high-contrast = Alto contrasto
button-classic = Colori classici

forget-question =
    Vuoi che ti dimentichi? **Non si può tornare indietro.**
    - Abbandoni le partite in corso ed esci dai tuoi tornei. Le tue sfide vengono annullate.
    - I tuoi punteggi, i risultati, le serie e le impostazioni vengono eliminati, in tutti i server.
    - I tuoi avversari conservano le loro partite, con «{ name-anonymous }» al posto del tuo nome.
    -# I messaggi già su Discord restano lì. Le mie copie di sicurezza ti dimenticano entro una settimana. Per tenere tutto, ignora questo messaggio.
button-forget-me = Sì, dimenticami
forgotten = Ho dimenticato tutto di te. Se giochi di nuovo, riparti da zero.


## Suggestions while a command is typed

suggest-nearer = { $count ->
    [one] { $move }  (avanza di { $count } passo)
   *[other] { $move }  (avanza di { $count } passi)
}
suggest-jump = { $count ->
    [one] { $move }  (prende { $count } pezzo)
   *[other] { $move }  (prende { $count } pezzi)
}
suggest-board = { $board }  ({ $shape ->
    [solid] in 3D
   *[flat] in piano
}, { $holes } buche, { $most ->
    [2] 2 giocatori
   *[other] da 2 a { $most } giocatori
})
suggest-running = in corso
suggest-over = finita
suggest-versus = {" contro "}


## Captions in pictures, which have little room

caption-goal = Meta { of-side }
caption-forward = Verso la meta
caption-repeat = Mostrata due volte
caption-ratings-axis = Dalla prima partita all’ultima
caption-no-ratings = Nessuna partita classificata


## Pictures in words, for people who cannot see them

alt-checkers = Damiera della { game }, con { the-side } in basso.
alt-chinese = Dama cinese sul tavoliere «{ $board }».
alt-turn = Tocca { to-side }.
alt-no-move = { the-side-capital } non ha mosse.
alt-over = La partita è finita.
alt-men = Pedine { of-side } in { $squares }.
alt-kings = Dame { of-side } in { $squares }.
alt-last-move = Ultima mossa: { $move }.
alt-taken = Ha preso { $pieces }.
alt-taken-man = una pedina in { $square }
alt-taken-king = una dama in { $square }
alt-must-jump = { the-side-capital } deve prendere partendo da { $squares }.
alt-arrows = Le frecce mostrano { $moves }.
alt-opening = L’apertura migliore è { $moves }.
alt-picked = È stata scelta la pedina in { $peg }.
alt-reach = Può raggiungere { $holes }.
alt-pegs = Pedine { of-side } in { $holes }.
alt-trails = { $count ->
    [1] Ultima mossa: { $moves }.
   *[other] Ultime mosse: { $moves }.
}
alt-trail = { side } { $move }
alt-goal = La meta { of-side } è in { $holes }.
alt-ratings = Un grafico dei punteggi.
alt-rating = { $label }: { $now }.
alt-rating-line = { $label }: da { $first } a { $now }, con un massimo di { $best }.
alt-no-ratings = Ancora nessuna partita classificata.
alt-graph = Sotto, un grafico della partita, con un segno dopo il turno di gioco { $number }.
alt-mistakes = Turni di gioco con un errore: { $numbers }.
alt-film = Un’animazione di tutta la partita: { $moves }


## Why a request is refused

problem-other-bot = Gli altri bot non possono giocare. Togli l’opzione `avversario` per giocare contro di me.
problem-open-with-opponent = Con `aperta` chiunque può giocare contro di te, mentre con `avversario` scegli una persona. Usa solo una delle due opzioni.
problem-lobby-with-opponent = Con più di due giocatori, indica i tuoi amici in `invita`, non in `avversario`. Per muovere tutti i colori su un solo dispositivo, scegli il tuo nome in `avversario`.
problem-invite-with-others = `invita` dice già chi può partecipare, quindi togli `avversario` e `aperta`.
problem-invite-for-two = `invita` serve per tre o più `giocatori`. Per giocare con una sola persona, indicala in `avversario`.
problem-not-mentions = In `invita` vanno altre persone, non bot, ruoli o semplici nomi. Scrivi @ e scegli ogni persona dall’elenco.
problem-too-many-guests = Puoi invitare fino a { $count } persone.
problem-chinese-only = `tavoliere` e `giocatori` servono solo per la dama cinese.
problem-checkers-only = `variante` serve solo per la dama, non per la dama cinese.
problem-bad-fen = Non riesco a leggere quella posizione: { $cause }. Un FEN è fatto così: `{ $fen }`. Per un altro tipo di dama, usa l’opzione `variante`.
problem-over-already = In quella posizione chi comincia non può muovere, quindi la partita sarebbe già finita.
problem-no-pieces = In quella posizione { the-side } non ha pezzi, quindi la partita sarebbe già finita.
problem-unknown-board = Non c’è nessun tavoliere con quel nome. Ci sono per esempio { $boards }.
problem-bad-option = `{ $option }` non può avere quel valore. Scegline uno dal suo elenco.
problem-forced-private = Qui Discord mostra le mie risposte solo a te, quindi nessun altro vedrebbe questo messaggio. Chiedi a un moderatore di aggiungermi al server, o di consentire le app esterne.
problem-nobody-else-here = Nessun altro può vedere questa conversazione. Lancia le tue sfide in un server o in una chat di gruppo.
problem-seated =
    Hai già una partita qui: { $link }
    Prima finiscila o abbandona. Puoi avere una sola partita in ogni canale.
problem-channel-full = Questo canale ha già { $count } partite. Aspetta che ne finisca una, oppure usa un thread o un altro canale.
problem-too-many-own-games = { $count ->
    [one] Hai { $count } partita in corso. Prima finiscila: la trovi con `/games`.
   *[other] Hai { $count } partite in corso. Prima finiscine una: le trovi con `/games`.
}
problem-too-many-games = Non posso seguire altre partite in questo momento. Riprova più tardi.
problem-already-watching = Qui stanno già giocando dei bot: { $link }
problem-rematch-pending = Hai già chiesto la rivincita. Comincerà quando tutti avranno detto di sì.
problem-no-rematch = Solo chi ha giocato quella partita può chiedere la rivincita. Cominciane una tua con { start-commands }.
problem-no-rematch-paired = Una partita di torneo non ha rivincita. Per un’amichevole, usa { start-commands }.
problem-rematch-gone = La rivincita non si può fare, perché chi giocava contro di te mi ha chiesto di dimenticare i suoi dati. Comincia una nuova partita con { start-commands }.
problem-no-game = Non hai partite in questo canale. Cominciane una con { start-commands }, oppure guarda `/games`.
problem-no-game-of = { $player } non ha partite in questo canale.
problem-no-game-of-bot = Nessun bot sta giocando in questo canale.
problem-which-game = Qui ci sono più partite. Indica in `giocatore` qualcuno che gioca in quella che vuoi.
problem-nothing-finished = Qui non è ancora stata giocata nessuna partita. Cominciane una con { start-commands }.
problem-nothing-to-review = Qui non è ancora finita nessuna partita. Per rivederne una giocata altrove, metti la sua trascrizione in `pdn` o in `file`.
problem-unknown-game = Non trovo quella partita né tra le tue né tra quelle del canale. Scegline una dall’elenco.
problem-unreadable = In questo momento non riesco a leggere la trascrizione di quella partita. È ancora salvata, e ho avvisato chi gestisce questo bot.
problem-answer-refused = Scusa, Discord ha rifiutato la mia risposta. Ho avvisato chi gestisce questo bot. Se hai fatto una mossa, è valida: `/board` mostra la tua partita.
problem-unknown-button = Quel pulsante non è più in uso. `/board` mostra la tua partita.
problem-needs-server = Ogni server ha i suoi punteggi, quindi chiedili in un server.
problem-not-a-person = I bot non hanno un punteggio.
problem-still-running = Quella partita è ancora in corso. Potrai rivederla quando sarà finita.
problem-own-running-game = Quelle mosse sono di una partita classificata o di torneo che stai ancora giocando. Rivedila quando sarà finita.
problem-one-source = Usa solo una di queste opzioni: `gioco`, `pdn`, `file` o `posizione`.
problem-too-large = Quel file supera 1 MB. Inviane uno più piccolo.
problem-too-long = Quella partita è troppo lunga per una revisione: il limite è di { $count } turni di gioco.
problem-not-downloaded = Non sono riuscito a scaricare quel file da Discord. Riprova.
problem-not-text = Quel file non è un testo che so leggere, quindi non ci ho trovato nessuna partita a dama. Se è una trascrizione, salvala in UTF-8.
problem-no-game-in-text = Non ci ho trovato nessuna partita a dama. Una trascrizione è fatta così: `1. 11-15 23-19 2. 8-11`. Per un altro tipo di dama, usa l’opzione `variante`.
problem-other-record = Non ci ho trovato nessuna partita a dama: { $cause }.
problem-bad-record = Non riesco a rigiocare quella partita: { $cause }.
problem-review-expired = Ho dimenticato quella trascrizione. Inviala di nuovo con `/review`.
problem-replayed-just-now = Quell’animazione è stata pubblicata un attimo fa.
problem-puzzle-gone = Quel problema è stato sostituito. Trovi quello di oggi con `/puzzle`.
problem-too-deep = Ci vorrebbe troppo tempo. Su questo tavoliere, chiedi da 1 a { $count } mosse.
problem-too-fast = Troppe cose tutte insieme. Aspetta un secondo e riprova.
problem-busy = Adesso sono troppo occupato. Riprova tra un attimo.
problem-shutting-down = Mi sto riavviando. Le tue partite sono al sicuro: riprova tra un attimo.
problem-store-down = Scusa, in questo momento non riesco a raggiungere i miei dati. Le tue partite sono al sicuro e i loro orologi sono fermi: riprova tra poco.
problem-fault = Scusa, qualcosa è andato storto da parte mia. Riprova.

refusal-no-longer-open = Quell’invito non è più valido. Comincia una partita tua con { start-commands }.
refusal-own-challenge = Questa sfida è tua. Aspetta una risposta, oppure premi «Annulla».
refusal-not-challenged = Quella sfida è per un’altra persona. Lanciane una tua con { start-commands }.
refusal-not-creator = Può farlo solo { $player }, che ha organizzato la partita.
refusal-not-anonymous-creator = Può farlo solo chi ha organizzato la partita.
refusal-already-joined = Hai già un posto in quella partita.
refusal-not-joined = Non hai un posto da lasciare in quella partita.
refusal-not-invited = Quella partita è solo per le persone invitate. Cominciane una tua con { start-commands }.
refusal-nobody-to-remove = Nessun altro ha ancora un posto in quella partita.
refusal-others-seated =
    Vuoi uscire? Hai organizzato tu questa partita, quindi si chiuderà per tutti i partecipanti.
    -# Per restare, ignora questo messaggio.
refusal-game-over = Quella partita è finita.
refusal-not-started = Quella partita non è ancora cominciata.
refusal-not-playing = Non giochi in quella partita. Cominciane una tua con { start-commands }.
refusal-not-your-turn = Non tocca a te: deve muovere { $player }.
refusal-bots-turn = Non tocca a te: il bot sta pensando.
refusal-stale = Quel pulsante è di una posizione precedente, quindi non ha fatto niente. `/board` mostra la partita com’è adesso.
refusal-offer-gone = È troppo tardi. La richiesta ha avuto una risposta o è stata ritirata, oppure la partita è andata avanti.
refusal-already-agreed = Hai già detto di sì. Ora devono rispondere gli altri.
refusal-draw-too-soon = { $count ->
    [one] La tua ultima proposta è stata rifiutata. Gioca ancora { $count } mossa prima di riprovare.
   *[other] La tua ultima proposta è stata rifiutata. Gioca ancora { $count } mosse prima di riprovare.
}
refusal-undo-too-soon = { $count ->
    [one] La tua ultima richiesta è stata rifiutata. Gioca ancora { $count } mossa prima di riprovare.
   *[other] La tua ultima richiesta è stata rifiutata. Gioca ancora { $count } mosse prima di riprovare.
}
refusal-own-question = La tua { question } aspetta una risposta. Puoi ritirarla.
refusal-question-waiting = Una domanda alla volta: una { question } aspetta ancora una risposta.
refusal-not-asker = Solo chi ha fatto la richiesta può ritirarla.
refusal-seat-gone = Non è successo niente, perché non giochi più con quel colore.
refusal-nothing-to-undo = Non hai mosse da annullare.
refusal-no-hints = In una partita di torneo non ci sono consigli. Potrai rivederla quando sarà finita.
refusal-no-takebacks = In una partita di torneo non si possono annullare le mosse.
refusal-not-dead = La partita è andata avanti, quindi non si può più lasciare a metà.
refusal-not-moderator = Per chiudere le partite degli altri ti serve il permesso «Gestire i messaggi».
refusal-moderator-playing = Giochi in quella partita, quindi non puoi chiuderla. Usa `/draw` o `/resign`.
refusal-not-starter = Può fermarla solo chi l’ha avviata, oppure un moderatore.


## What is wrong with a move, a set-up or an opening

move-game-over = La partita è finita.
    .clause = la partita è finita
move-other-game = Quella mossa è dell’altro gioco.
    .clause = quella mossa è dell’altro gioco
move-not-squares = Una mossa si scrive con i { $squares ->
   *[numbers] numeri
    [letters] nomi
} delle sue caselle, per esempio { $step } o { $jump }.
    .clause = una mossa si scrive con i { $squares ->
       *[numbers] numeri
        [letters] nomi
    } delle sue caselle, per esempio { $step } o { $jump }
move-no-such-square = Le caselle sono numerate da 1 a { $count }.
    .clause = le caselle sono numerate da 1 a { $count }
move-no-such-lettered-square = I pezzi stanno solo sulle caselle scure, da a1 a h8.
    .clause = i pezzi stanno solo sulle caselle scure, da a1 a h8
move-no-piece = Non c’è nessun pezzo in { $square }.
    .clause = non c’è nessun pezzo in { $square }
move-not-your-piece = Il pezzo in { $square } è { of-side }, ma tocca al { other-side }.
    .clause = il pezzo in { $square } è { of-side }, ma tocca al { other-side }
move-must-jump = Devi prendere: { $moves }.
    .clause = devi prendere: { $moves }
move-jump-goes-on = La presa deve continuare: { $moves }.
    .clause = la presa deve continuare: { $moves }
move-most-pieces = Devi prendere più pezzi possibile: { $moves }.
    .clause = devi prendere più pezzi possibile: { $moves }
move-with-king = Una dama può prendere altrettanti pezzi, quindi devi prendere con la dama: { $moves }.
    .clause = una dama può prendere altrettanti pezzi, quindi devi prendere con la dama: { $moves }
move-most-kings = A parità di pezzi, devi prendere più dame possibile: { $moves }.
    .clause = a parità di pezzi, devi prendere più dame possibile: { $moves }
move-king-soonest = A parità di pezzi e di dame, devi prendere una dama il prima possibile: { $moves }.
    .clause = a parità di pezzi e di dame, devi prendere una dama il prima possibile: { $moves }
move-man-takes-king = Una pedina non può prendere una dama.
    .clause = una pedina non può prendere una dama
move-man-takes-king-must-jump = Una pedina non può prendere una dama, ma hai un’altra presa obbligatoria: { $moves }.
    .clause = una pedina non può prendere una dama, ma hai un’altra presa obbligatoria: { $moves }
move-men-step-forward = Il pezzo in { $square } non è una dama, quindi va indietro solo per prendere.
    .clause = il pezzo in { $square } non è una dama, quindi va indietro solo per prendere
move-men-go-forward = Il pezzo in { $square } non è una dama, quindi può solo andare avanti.
    .clause = il pezzo in { $square } non è una dama, quindi può solo andare avanti
move-occupied = C’è già un pezzo in { $square }.
    .clause = c’è già un pezzo in { $square }
move-square-out-of-reach = Il pezzo in { $from } non può andare in { $to }: si muove di una casella in diagonale, oppure salta un pezzo avversario.
    .clause = il pezzo in { $from } non può andare in { $to }: si muove di una casella in diagonale, oppure salta un pezzo avversario
move-square-out-of-flight = Il pezzo in { $from } non può andare in { $to }: una pedina avanza di una casella in diagonale, e una dama vola lungo una diagonale libera.
    .clause = il pezzo in { $from } non può andare in { $to }: una pedina avanza di una casella in diagonale, e una dama vola lungo una diagonale libera
move-ambiguous = Potrebbe essere più di una mossa: { $moves }.
    .clause = potrebbe essere più di una mossa: { $moves }
move-not-holes = Una mossa si scrive con la buca della pedina e la buca in cui va, per esempio { $example }.
    .clause = una mossa si scrive con la buca della pedina e la buca in cui va, per esempio { $example }
move-no-such-hole = Su questo tavoliere non c’è la buca { $hole }.
    .clause = su questo tavoliere non c’è la buca { $hole }
move-no-peg = Non c’è nessuna pedina in { $hole }.
    .clause = non c’è nessuna pedina in { $hole }
move-not-your-peg = La pedina in { $hole } è di un altro giocatore.
    .clause = la pedina in { $hole } è di un altro giocatore
move-same-hole = La pedina in { $hole } deve finire in un’altra buca.
    .clause = la pedina in { $hole } deve finire in un’altra buca
move-blocked = La pedina in { $hole } è bloccata: non può fare né passi né salti.
    .clause = la pedina in { $hole } è bloccata: non può fare né passi né salti
move-taken = La buca { $to } è occupata. La pedina in { $from } può raggiungere { $holes }.
    .clause = la buca { $to } è occupata. La pedina in { $from } può raggiungere { $holes }
move-hole-out-of-reach = Nessun passo e nessuna serie di salti porta da { $from } a { $to }. Quella pedina può raggiungere { $holes }.
    .clause = nessun passo e nessuna serie di salti porta da { $from } a { $to }. Quella pedina può raggiungere { $holes }
move-hop-taken = La pedina non può saltare da { $from } a { $to }, perché la buca { $to } è occupata.
    .clause = la pedina non può saltare da { $from } a { $to }, perché la buca { $to } è occupata
move-hop-is-step = La pedina non può saltare da { $from } a { $to }. Quello è un passo, e un passo è già una mossa intera.
    .clause = la pedina non può saltare da { $from } a { $to }. Quello è un passo, e un passo è già una mossa intera
move-hop-over-nothing = La pedina non può saltare da { $from } a { $to }, perché in mezzo non c’è nessuna pedina da scavalcare.
    .clause = la pedina non può saltare da { $from } a { $to }, perché in mezzo non c’è nessuna pedina da scavalcare
move-hop-not-in-line = La pedina non può andare da { $from } a { $to } con un solo salto. Indica tutte le buche in cui atterra, oppure solo la prima e l’ultima.
    .clause = la pedina non può andare da { $from } a { $to } con un solo salto. Indica tutte le buche in cui atterra, oppure solo la prima e l’ultima

setup-players = Questo tavoliere è per { $counts } giocatori.
    .clause = questo tavoliere è per { $counts } giocatori
setup-players-elsewhere = Questo tavoliere è per { $counts } giocatori. Per giocare in { $count }, scegli il tavoliere { $boards }.
    .clause = questo tavoliere è per { $counts } giocatori; per giocare in { $count }, scegli il tavoliere { $boards }
setup-pegs-need-two = Il numero di pedine si può cambiare solo in una partita a due.
    .clause = il numero di pedine si può cambiare solo in una partita a due
setup-pegs = Su questo tavoliere ogni colore può avere da 1 a { $count } pedine.
    .clause = su questo tavoliere ogni colore può avere da 1 a { $count } pedine
setup-homes-overlap = Con { $count } pedine a testa, su questo tavoliere le due case si sovrapporrebbero.
    .clause = con { $count } pedine a testa, su questo tavoliere le due case si sovrapporrebbero

opening-no-moves = Un’apertura ha almeno 1 mossa.
    .clause = un’apertura ha almeno 1 mossa
opening-too-deep = Ci vorrebbe troppo tempo: su questo tavoliere il massimo è di { $count } mosse.
    .clause = ci vorrebbe troppo tempo: su questo tavoliere il massimo è di { $count } mosse
opening-blocked = Su questo tavoliere chi comincia non può muovere finché non ha mosso qualcun altro.
    .clause = su questo tavoliere chi comincia non può muovere finché non ha mosso qualcun altro
opening-stopped = La ricerca è stata fermata.
    .clause = la ricerca è stata fermata


## What is wrong with a FEN or a record. These are only ever said after a colon.

fen-too-long = un FEN ha al massimo { $count } caratteri
fen-turn = un FEN comincia con il colore che deve muovere, B per { the-side } o W per il Bianco, come in { $fen }
fen-lists = un FEN ha un elenco di caselle dopo W e uno dopo B, come in { $fen }
fen-item = nel FEN, l’elenco { of-side } contiene qualcosa che non è una casella della { game }. Una casella si scrive come { $man }, o { $king } per una dama
fen-no-such-square = nel FEN, l’elenco { of-side } contiene una casella che non esiste nella { game }, dove le caselle vanno da 1 a { $count }
fen-no-such-lettered-square = nel FEN, l’elenco { of-side } contiene una casella che non si usa nella { game }, dove si gioca sulle caselle scure da a1 a h8
fen-twice = il FEN mette due pezzi sulla casella { $square }
fen-empty = il FEN non contiene nessun pezzo

record-move = mossa { $number } ({ $move }): { $cause }
record-first-move = { record-move }. Forse è un altro tipo di dama: in quel caso, indica la sua variante
record-variant = questa è una partita a { $variant ->
    [chess] scacchi
    [canadian] dama canadese
    [czech] dama ceca
    [turkish] dama turca
    [thai] dama thailandese
    [frisian] dama frisone
    [frysk] Frysk!
    [spantsiretti] dama Spantsiretti
    [antidraughts] antidama
    [breakthrough] dama a sfondamento
    [armenian] dama armena
    [bashni] Bashni
    [dameo] Dameo
    [giveaway] dama a vinciperdi
    [lasca] Lasca
    [suicide] dama a vinciperdi
   *[unknown] un altro tipo di dama
}, un gioco che kingme non conosce
record-set-up = la posizione iniziale è sbagliata: { $cause }
record-not-a-number = l’etichetta { $tag } non è un numero
record-unknown-finish = l’etichetta Finish deve essere "one" o "most"
record-unknown-board = la partita è stata giocata sul tavoliere «{ $board }», che qui non esiste
record-changed-board = la partita è stata giocata su un’altra versione del tavoliere «{ $board }», che qui non esiste
record-layout = mossa { $number }: { $flaw }
record-header = prima della prima mossa, { $flaw }
flaw-open-comment = un commento non viene mai chiuso
flaw-open-variation = una variante tra parentesi non viene mai chiusa
flaw-open-tag = un’etichetta non viene chiusa entro { $count } byte
flaw-new-set-up = i pezzi vengono ridisposti tra una mossa e l’altra, e kingme non riesce a seguirli
flaw-too-deep = ci sono più di { $count } varianti una dentro l’altra
flaw-too-many-tags = ci sono più di { $count } etichette
flaw-too-long = la partita supera il limite di { $count } turni di gioco
flaw-too-many-readings = le prese fatte fin qui si possono leggere in più di { $count } modi: scrivi il loro percorso completo


## A server's set-up

setup = ### Configurazione di questo server
setup-off = { $setting ->
   *[channel] ⚪ L’opzione `canale` è disattivata: le partite possono cominciare in qualsiasi canale.
    [threads] ⚪ L’opzione `thread` è disattivata: le partite si giocano direttamente nel canale.
    [puzzle] ⚪ L’opzione `problema` è disattivata: il problema del giorno non viene pubblicato.
    [champion] ⚪ L’opzione `campione` è disattivata: chi vince un torneo non riceve nessun ruolo.
    [variant] ⚪ L’opzione `variante` è disattivata: di base si gioca a dama americana.
}
setup-channel = 🟢 `canale`: le partite cominciano solo in { $channel } e nei suoi thread.
setup-threads = 🟢 `thread`: ogni partita tra persone ha il suo thread.
setup-puzzle = 🟢 `problema`: ogni giorno pubblico un problema in { $channel }.
setup-champion = 🟢 `campione`: il ruolo { $role } va a chi vince ogni torneo settimanale o mensile.
setup-variant = 🟢 `variante`: si gioca a { game }, a meno che qualcuno non chieda un’altra variante.
setup-how = -# Per cambiare un’opzione, aggiungila a `/setup`. Per disattivarne una, sceglila in `disattiva`.
setup-unchecked = ⚠️ Non sono riuscito a controllare i miei permessi. Usa di nuovo `/setup` per verificarli.
setup-channel-gone = Quel canale non c’è più, quindi questa opzione non fa niente. Scegline un altro.
setup-lacks-in = Perché funzioni, dammi il permesso di { $permissions } in { $channel }.
setup-lacks = Perché funzioni, dammi il permesso di { $permissions }.
setup-permission = { $permission ->
   *[view-channel] **Visualizzare il canale**
    [send-messages] **Inviare messaggi**
    [attach-files] **Allegare file**
    [create-threads] **Creare thread pubblici**
    [send-in-threads] **Inviare messaggi nei thread**
    [manage-roles] **Gestire i ruoli**
}
role-gone = Quel ruolo non esiste più.
role-powerful = Quel ruolo ha dei permessi, e i permessi non si possono vincere. Disattivali tutti, oppure usa un nuovo ruolo che non ne abbia.
role-powerful-in = Quel ruolo ha dei permessi in { $channel }, e i permessi non si possono vincere. Toglilo dall’elenco di quel canale, oppure usa un nuovo ruolo.
role-not-given = Quel ruolo non si può assegnare a una persona. Crea un nuovo ruolo senza permessi.
role-too-high = Quel ruolo è sopra il mio, quindi non posso assegnarlo. Trascinalo sotto il mio nell’elenco dei ruoli del server.
problem-bad-role = { $fault } Non è cambiato niente.
problem-role-unchecked = Non sono riuscito a controllare quel ruolo, quindi non è cambiato niente. Assicurati che io sia in questo server, e riprova.
problem-not-manager = Può farlo solo chi ha il permesso «Gestire il server».
problem-only-in-servers = Funziona solo in un server.
problem-set-and-cleared = Mi hai chiesto sia di impostare l’opzione `{ $option }` sia di disattivarla. Scegli una delle due cose.
problem-games-channel = In questo server le partite cominciano in { $channel }. Ci vediamo lì!

thread-name = { game-title }: { $players }
thread-name-round = Turno { $round }: { $players }
thread-playing = 🧵 { $players } stanno giocando. Apri il thread qui sotto per vedere il tavoliere.
thread-played =
    🧵 { $players } hanno giocato nel thread qui sotto.
    { $result }
thread-moved = Quella partita si gioca in { $thread }.
thread-plea = ⚠️ Non posso creare i thread per le partite di questo turno. Qui mi serve il permesso **Creare thread pubblici**. Finché non ce l’ho, gli orologi restano fermi.

puzzle-post = Tocca **Risolvi** per provare. Solo tu vedrai le tue mosse.
puzzle-solvers = 🏅 Il problema di ieri è stato risolto da { $players }.
button-solve = Risolvi

everyones-games = ### Le partite di questo server
everyones-games-none = In questo momento qui non gioca nessuno. `/checkers open:True` chiede chi ne ha voglia.
everyones-games-open = 🟢 **Puoi partecipare** · { $game }: { $link }
everyones-games-running = 👀 { $game }: { $link }
everyones-games-partial = -# Non sono riuscito a capire quali altri canali puoi vedere, quindi le loro partite non sono nell’elenco.

help-tournaments =
    ### Un circolo, 1 di 2: i tornei
    - `/tournament` apre un torneo in questo canale. Premi **Partecipa** per giocare. Chi lo ha aperto preme **Inizia**, a meno che il torneo non cominci a un’ora fissata.
    - A ogni turno decido chi gioca contro chi, e ti menziono nel thread della tua partita. Non ci sono consigli, e non si possono annullare le mosse.
    - Una vittoria vale 1 punto e una patta ½. Se non resta nessuno per giocare con te, ricevi un punto in regalo.
    - Nel **sistema svizzero** incontri chi ha più o meno i tuoi punti. Nel **girone all’italiana** incontri tutti. Nell’**eliminazione diretta** chi perde è fuori.
    - Se non muovi mai, perdi quella partita. La seconda volta sei fuori. Puoi anche lasciare il torneo con **Esci**.
    - **Classifica** mostra i punti, ed **Esporta** ti dà tutte le partite.
    - Per una partita sola, prova `/checkers open:True` o `/games everyone:True`.
help-setup =
    ### Un circolo, 2 di 2: configurare un server
    Chi ha il permesso «Gestire il server» può usare `/setup`. Il comando mostra queste opzioni, e i permessi che mi servono per ciascuna:
    - `canale` tiene tutte le partite in un solo canale.
    - `thread` dà un thread a ogni partita, così una persona può giocarne tante.
    - `problema` pubblica un problema ogni giorno.
    - `campione` è un ruolo per chi vince un torneo che si ripete: `/tournament repeat:weekly`.
    - `variante` sceglie il tipo di dama a cui si gioca, se nessuno ne chiede un altro.
    - `lingua` sceglie la lingua dei messaggi che vedono tutti.
    - `disattiva` spegne una di queste opzioni.


## Tournaments

tournament-nameless = Torneo di { game }
tournament-format = { $format ->
   *[swiss] Sistema svizzero
    [round-robin] Girone all’italiana
    [knockout] Eliminazione diretta
}
tournament-explained = { $format ->
   *[swiss] A ogni turno incontri qualcuno che ha più o meno i tuoi punti. Vince chi fa più punti.
    [round-robin] Ognuno incontra una volta tutti gli altri. Vince chi fa più punti.
    [knockout] Se vinci, passi al turno successivo. Se perdi, sei fuori.
}
tournament-rounds = { $count ->
    [one] { $count } turno
   *[other] fino a { $count } turni
}
tournament-repeats = { $repeat ->
   *[weekly] ogni settimana
    [monthly] ogni mese
}
tournament-starts = Premi **Partecipa** per giocare. Il torneo comincia { $when } ({ $date }).
tournament-waits = Premi **Partecipa** per giocare. Il torneo comincia quando { $creator } preme **Inizia**.
tournament-waits-for-moderator = Premi **Partecipa** per giocare. Il torneo comincia quando un moderatore preme **Inizia**.
tournament-entrants = { $count ->
    [0] Non si è ancora iscritto nessuno. Ci sono { $most } posti.
   *[other] **Giocatori ({ $count } su { $most }):** { $players }
}
tournament-round = **Turno { $round } di { $rounds }.** { $count ->
    [one] È in corso una partita, nel suo thread.
   *[other] Sono in corso { $count } partite, ognuna nel suo thread.
}
tournament-find-game = -# Per trovare la tua partita, tocca la mia menzione o usa `/games`.
tournament-game = { $first } gioca contro { $second }
tournament-more-games = { $count ->
    [one] C’è un’altra partita.
   *[other] Ci sono altre { $count } partite.
}
tournament-byes = { $count ->
    [one] { $players } riposa in questo turno, e riceve un punto in regalo.
   *[other] { $players } riposano in questo turno, e ricevono un punto in regalo.
}
tournament-won = { $winner } ha vinto il torneo!
tournament-picture = -# L’immagine indica ogni giocatore con il suo posto. **Classifica** dice chi è chi.
tournament-no-winner = Il torneo è finito senza un vincitore, perché troppi giocatori sono usciti.
tournament-cancelled = Il torneo è stato annullato.
tournament-too-few = Il torneo non si è svolto, perché si sono iscritte meno di due persone.
tournament-lapsed = Il torneo è stato chiuso, perché nessuno lo ha fatto cominciare.
tournament-one-at-a-time = Questo canale ha già un torneo. Puoi aprirne un altro quando sarà finito, oppure in un altro canale.
tournament-withdrawn = Hai lasciato il torneo, e non avrai altre partite.
tournament-withdrawn-playing = Hai lasciato il torneo, e non avrai altre partite. Quella che stai giocando conta ancora: finiscila o abbandona.
tournament-cancel-question =
    Vuoi annullare questo torneo? Le partite in corso finiscono senza risultato, e non lo vince nessuno. Se è un torneo che si ripete, non si ripeterà più.
    -# Per farlo continuare, ignora questo messaggio.
tournament-export = { $count ->
    [0] **{ $title }** non ha ancora partite.
    [one] **{ $title }**: ecco la sua unica partita.
   *[other] **{ $title }**: ecco le sue { $count } partite.
}
tournament-export-lacks = { $count ->
    [one] Manca un’altra partita, che non riesco a leggere.
   *[other] Mancano altre { $count } partite, che non riesco a leggere.
}
button-yes-cancel = Sì, annulla
button-standings = Classifica
button-export = Esporta

standings = La classifica al turno { $round } di { $rounds }.
standings-final = La classifica finale.
standings-cancelled = La classifica quando il torneo è stato annullato, al turno { $round }.
standings-tie-breaks = Stessi punti? Allora decidono i numeri tra parentesi. Il primo somma i punti dei tuoi avversari (Buchholz). Il secondo somma i punti di chi hai battuto, e la metà in caso di patta (Sonneborn-Berger).
standings-withdrawn = { $line } · ha lasciato il torneo

tournament-needs-channel = Per un torneo serve un canale testuale in un server, dove ogni partita possa avere il suo thread. Usa `/tournament` lì.
tournament-needs-threads = Ogni partita di un torneo ha il suo thread, quindi qui mi servono i permessi **Creare thread pubblici** e **Inviare messaggi nei thread**. Chiedi a un moderatore di darmeli.
tournament-needs-manager = Per un torneo che si ripete ti serve il permesso **Gestire il server**. Per un torneo solo, togli l’opzione `ripeti`.
tournament-long-name = Il `nome` di un torneo può avere fino a { $most } caratteri.
tournament-bad-rounds = `turni` deve essere un numero da 1 a { $most }.
tournament-swiss-only = `turni` serve solo per il sistema svizzero. Negli altri formati decide il numero di giocatori.
tournament-chinese-only = `tavoliere` serve solo per la dama cinese.
tournament-checkers-only = `regole` serve solo per la dama, non per la dama cinese.
tournament-server-full = Questo server ha { $most } tornei aperti o in corso, ed è il massimo. Riprova quando ne sarà finito uno.
tournament-too-many = Non posso seguire altri tornei in questo momento. Riprova più tardi.
tournament-started-already = Questo torneo è già cominciato.
tournament-over = Questo torneo è finito. `/tournament` ne apre uno nuovo.
tournament-joined-already = Partecipi già. Ti menzionerò quando la tua prima partita sarà pronta.
tournament-not-joined = Non partecipi a questo torneo.
tournament-full = Questo torneo è al completo: ha posto per { $most } giocatori.
tournament-needs-two = Per un torneo servono almeno due giocatori. Ognuno deve premere **Partecipa**.
tournament-not-creator = Può farlo solo { $creator }, oppure chi ha il permesso **Gestire i messaggi**.
tournament-not-moderator = Può farlo solo chi ha il permesso **Gestire i messaggi**.
tournament-withdrawn-already = Hai già lasciato questo torneo.
tournament-nothing-to-leave = Non avrai nuove partite, quindi non serve uscire. Mantieni il tuo posto. Per abbandonare una partita in corso, premi **Abbandona** nel suo thread.

caption-results = { tournament-format } · { $count } giocatori
caption-swiss = +2 è una vittoria contro chi è al 2º posto.
caption-round-robin = Ogni riga mostra i punti di un giocatore contro gli altri.
caption-round-robin-byes = Ogni riga è un giocatore. Un turno di riposo vale un punto.
caption-bracket = Ogni giocatore è indicato con il suo posto finale.
caption-place = Posto
caption-round = Turno
caption-against = Contro
caption-points = Punti
caption-won = vinta
caption-drew = patta
caption-lost = persa
caption-bye = riposo (un punto in regalo)
alt-cross-table = La tabella dei risultati del torneo, con una riga per ogni posto. Dal primo posto in giù, i punti sono { $points }.
alt-bracket = Il tabellone del torneo, dove ogni giocatore è indicato con il suo posto finale.
alt-bracket-round = Ancora in gara dopo il turno { $round }: { $places }.


## The touch board. Apart from the answers to Open board, this is plain text.

touch-link-player =
    Ecco il tuo tavoliere, dove puoi trascinare i pezzi. La partita è la stessa, e i pulsanti qui funzionano ancora.
    -# Tieni il link per te: chi ce l’ha può giocare al posto tuo. Se premi di nuovo «Apri tavoliere», ricevi un nuovo link e questo scade.
touch-link-onlooker = Ecco un tavoliere su cui puoi seguire questa partita in diretta.
touch-off = Il tavoliere interattivo è stato disattivato. Puoi continuare a giocare con i pulsanti.
button-touch-play = Gioca sul tavoliere
button-touch-watch = Segui la partita

touch-get-link = Per avere un nuovo link, premi «Apri tavoliere» sotto la partita, nella chat.
touch-no-token = A questo indirizzo manca l’ultima parte, quindi non apre nessuna partita. { touch-get-link }
touch-unknown = Questo link è incompleto, oppure è scaduto. { touch-get-link }
touch-replaced = Hai riaperto questa partita, quindi questo link è scaduto. Usa il più recente.
touch-forgotten = Hai chiesto a kingme di dimenticarti, quindi questo link è scaduto.
touch-erased = Le partite di questo server sono state cancellate, quindi questo link è scaduto.
touch-expired = Questa partita è finita da più di un giorno, quindi questo link è scaduto.
touch-elsewhere = Questa partita non è più a questo indirizzo. { touch-get-link }
touch-unavailable = In questo momento kingme non riesce a leggere questa partita. Nuovo tentativo…
touch-too-many-own = Hai troppi tavolieri aperti. Chiudine uno, e questo si aprirà.
touch-too-many = In questo momento ci sono troppi tavolieri aperti. Nuovo tentativo… Intanto puoi giocare nella chat.

touch-man = pedina { colour-feminine }
touch-king = dama { colour-feminine }
touch-peg = pedina { colour-feminine }

touch-bot = Bot { side }
touch-turn = Tocca { to-side }
touch-turn-jump = { the-side-capital } deve prendere
touch-turn-bot = { the-side-capital } sta pensando…
touch-your-move = Tocca a te
touch-your-jump = Tocca a te: devi prendere
touch-place-left = { place }, { departure }
touch-refused = { $question ->
   *[draw] La patta è stata rifiutata.
    [undo] La richiesta di annullare la mossa è stata rifiutata.
}
touch-rematch-offered = { $player } vuole la rivincita!
touch-rematch-off = La rivincita non si farà.
touch-rematch-begun = La rivincita è cominciata. Per vederla, premi «Apri tavoliere» sotto la nuova partita, nella chat.


## The touch board's own words. The page fills in each value by itself, so these have no selectors.

page-connecting = Connessione…
page-needs-script = Questo tavoliere ha bisogno di JavaScript.
page-reconnecting = La connessione è caduta. Nuovo tentativo…
page-flip = Capovolgi
page-sound = Suono
page-cancel = Annulla
page-board = Tavoliere
page-moves = Mosse
page-no-moves = Ancora nessuna mossa
page-first = Posizione iniziale
page-previous = Mossa precedente
page-next = Mossa successiva
page-latest = Ultima mossa
page-looking-back = Questa è una posizione precedente.
page-back-to-game = Torna alla partita
page-which-way = Da che parte vuoi prendere?
page-many-ways = Da che parte? Tocca un pezzo che vuoi prendere, oppure scegli qui una presa.
page-queued = La tua prossima mossa è pronta: da { $from } a { $to }.
page-queue-dropped = La mossa che avevi preparato non si può più giocare.
page-stuck = Quel pezzo non può andare da nessuna parte.
page-must-jump = Devi prendere, con un pezzo che ha un cerchio intorno.
page-turn-help = Trascina per girare il tavoliere. Usa due dita o la rotellina per ingrandire.
page-keys = Le frecce vanno da un punto all’altro, e Tab scorre le tue scelte. Invio sceglie un pezzo o lo muove. Esc lo rimette giù.
page-empty = { $place }, vuota
page-holds = { $place }, { $piece }
page-target = { $place }, muovi qui
page-picked = Hai scelto il pezzo in { $place }. Può andare in { $targets }.
page-days = { $days } g { $hours } h
page-hours = { $hours } h { $minutes } min


## Help

help-topic = { $topic ->
   *[commands] Comandi
    [checkers] Dama
    [variants] Varianti
    [chinese-checkers] Dama cinese
    [boards] Tavolieri
    [draws] Patte e tempo
    [ratings] Punteggi
    [club] Tornei
    [privacy] I tuoi dati
}
button-play-beginner = Sfida il bot principiante

help-commands = ### Dama e dama cinese, proprio qui
help-start = **Per cominciare**
help-play = **Per giocare**
help-more = **Altro**
help-lessons = Non conosci un gioco? Tocca il suo nome qui sotto.

help-variants =
    ### Le varianti della dama
    { $lines }
    Scegline una con `/checkers variant`, oppure tocca il suo nome per impararla.
help-variant = - **{ game-title }**: { variant-rules }.

lesson-heading = ### { game-title }, { $page } di { $pages }: { $part ->
   *[moving] come si muove
    [jumping] la presa
    [safe-kings] pedine e dame
    [most-pieces] la presa maggiore
    [equal-jumps] prese alla pari
    [crowning] l’ultima riga
    [kings] le dame
    [king-jumps] come prende la dama
}
lesson-moving =
    Vinci se prendi o blocchi tutti i pezzi dell’avversario. Comincia { the-side }.
    Un pezzo semplice è una **pedina**. Avanza di **una casella in diagonale**, su una casella { $shade ->
       *[dark] scura
        [light] chiara
    } libera.
    { $squares ->
       *[numbers] Le caselle sono numerate
        [letters] Ogni casella ha una lettera e un numero
    }, e ogni mossa ha un pulsante: `{ $move }` sposta il pezzo da { $from } a { $to }.
lesson-jumps-forward =
    Per prendere un pezzo, **scavalcalo** e atterra sulla casella libera subito dietro. Una pedina prende solo in avanti.
    { $duty } Se lo stesso pezzo può prendere ancora, deve continuare: qui `{ $move }` ne prende due.
lesson-jumps-backwards =
    Per prendere un pezzo, **scavalcalo** e atterra sulla casella libera subito dietro. Una pedina prende **sia in avanti sia all’indietro**.
    { $duty } Se lo stesso pezzo può prendere ancora, deve continuare: qui `{ $move }` ne prende due.
lesson-must-jump = **Se puoi prendere, devi farlo.**
lesson-must-jump-any = **Se puoi prendere, devi farlo**, ma scegli tu quale presa.
lesson-may-jump = **La presa non è mai obbligatoria**, e non perdi niente se fai un’altra mossa.
lesson-safe-kings =
    {"**"}Una pedina non può prendere una dama.** Può farlo solo un’altra dama.
    Quindi qui l’unica presa è `{ $move }`, che scavalca la pedina.
lesson-most-pieces =
    Quando puoi scegliere tra più prese, **devi prendere più pezzi possibile**. Una dama conta come un pezzo.
    Qui una pedina potrebbe prendere un pezzo, ma `{ $move }` ne prende due, quindi è la tua unica mossa.
lesson-with-king =
    Se due mosse prendono lo stesso numero di pezzi, **devi prendere con la dama** e non con la pedina. Qui la mossa è `{ $move }`.
    Se puoi ancora scegliere, prendi **più dame** possibile. Poi scegli la presa che incontra **prima** una dama.
lesson-most-kings =
    Se due mosse prendono lo stesso numero di pezzi, **devi prendere più dame possibile**.
    Qui ognuna delle due pedine potrebbe prendere un pezzo, ma `{ $move }` prende una dama, quindi è la tua unica mossa.
lesson-on-as-a-man =
    Una pedina che **finisce** la mossa sull’ultima riga viene **promossa**, e da quel momento è una dama.
    Se da lì può prendere ancora, deve farlo, e **resta una pedina**: qui `{ $move }` non fa dama.
lesson-on-as-a-king =
    Una pedina che arriva all’ultima riga viene subito **promossa**.
    Se ci arriva con una presa e una dama potrebbe prendere ancora, deve **continuare come dama** nella stessa mossa: qui `{ $move }`.
lesson-crowning = { $crowning ->
   *[stops] Una pedina che arriva all’ultima riga viene **promossa** a dama, e la sua mossa finisce lì.
    [told] Una pedina promossa è una dama.
}
lesson-short-kings =
    { lesson-crowning }
    Una **dama** si muove e prende sia in avanti sia all’indietro, sempre di una casella alla volta.
    { lesson-ending }
lesson-flying-kings =
    { lesson-crowning }
    Una **dama vola**: va lontano quanto vuoi lungo una diagonale, avanti o indietro, finché la strada è libera.
lesson-flying-jumps =
    Una dama prende un pezzo **da qualsiasi distanza**, e atterra su una qualsiasi casella libera dietro quel pezzo. Se da una di queste caselle può prendere ancora, deve atterrare lì: qui `{ $move }`.
    I pezzi presi restano sulla damiera e bloccano la strada fino alla fine della mossa, e nessuno può essere scavalcato due volte.
    { lesson-ending }
lesson-ending = Chi non ha più mosse perde. Se nessuno può vincere, proponi la patta con `/draw`. Io dico sempre di sì quando per { $count } mosse a testa si sono mosse solo le dame, senza nessuna presa.

help-chinese-race =
    ### Dama cinese, 1 di 3: la corsa
    Porta le tue pedine dall’altra parte! Falle arrivare prima degli altri nella **punta opposta** della stella. Non si prende mai nessuna pedina.
    Quando tocca a te, muovi una pedina. Può fare un **passo** in qualsiasi buca libera accanto.
    Bastano due tocchi: la buca della pedina, per esempio `d1`, e poi quella in cui va.
help-chinese-hops =
    ### Dama cinese, 2 di 3: i salti
    Invece di fare un passo, una pedina può **saltare** una vicina di qualsiasi colore, e atterrare nella buca libera subito dietro.
    Può **saltare ancora e ancora** nella stessa mossa, cambiare direzione e fermarsi quando vuole. Quindi lascia degli spazi tra le tue pedine: faranno da scala a quelle che seguono.
    Quando scegli una pedina, vengono segnate tutte le buche che può raggiungere. Nell’immagine `l5` è scritto `L5`.
help-chinese-finishing =
    ### Dama cinese, 3 di 3: l’arrivo
    Porta **le tue pedine dall’altra parte**, nella punta di fronte alla tua casa. Quella è la tua meta, e vince chi riempie la propria prima degli altri.
    Altre pedine ti bloccano la strada? Finisci lo stesso quando la tua meta è **piena e più della metà delle pedine lì dentro sono tue**.
    Con tre o più giocatori, gli altri continuano per i posti successivi.
    Restare a casa per bloccare non serve. Se per 20 mosse a testa nessuno si avvicina alla meta, la partita finisce. Allora vince chi ha meno passi da fare.
    Un trucco: non lasciare indietro una pedina. Senza niente da saltare, la sua strada è lunga.
help-sphere =
    ### Tavolieri, 1 di 2: la sfera
    `/chinese-checkers board:sphere` è una corsa da un polo all’altro, per la strada che preferisci.
    La palla mostra dove sono le tue pedine, e i pulsanti **Gira** la fanno ruotare. Le piccole frecce indicano la strada per la tua meta. La mappa mostra tutte le buche insieme. Le sue buche pallide sono copie di buche dell’altra metà.
    Le buche formano dei cerchi, e ogni cerchio ha una lettera: `a` è al polo del Rosso. Alcune buche hanno solo cinque vicine. Quando ne salti una, puoi atterrare in due punti.
help-other-boards =
    ### Tavolieri, 2 di 2: gli altri
    - `stella` e `stella-piccola` sono per 2, 3, 4 o 6 giocatori.
    - `sfera-a-sei` è una palla per gli stessi numeri di giocatori. Punta alle buche del tuo colore, dalla parte opposta.
    - `rombo` è la stella senza le punte laterali, e su `anello`, che vedi qui, si finisce in fretta.
    - `toroide` è una ciambella: se esci da un lato della sua mappa, rientri dall’altro.
    In due si può scegliere il numero di `pedine`. Chi gestisce questo bot può aggiungere altri tavolieri.
help-draws =
    ### Le patte e il tempo
    - **Proponi patta** chiede la patta agli altri. Possono rispondere finché non muovono. Dopo un no, aspetta 5 mosse. Per ritirare la proposta, premi di nuovo il pulsante.
    - Io rispondo subito. Se penso di poter vincere, dico di no.
    - A dama dico sempre di sì quando la stessa posizione si è presentata tre volte. Dico di sì anche quando per 40 mosse a testa si sono mosse solo le dame, senza nessuna presa. Dove le dame volano, bastano da 15 a 25 mosse.
    - Dopo altrettante mosse di dama, **Abbandona** ti permette anche di uscire senza che nessuno vinca o perda.
    - Con `regole:Torneo`, nemmeno le persone possono rifiutare quelle patte. In più, la dama americana comincia con tre mosse sorteggiate.
    - Hai un giorno per ogni mossa, o una settimana contro di me, a meno che tu non scelga un altro `tempo`. Se il tuo tempo scade, perdi. Il tuo orologio si ferma quando non sono in linea.
    - Per una partita veloce, scegli `15 secondi a mossa` o `30 secondi a mossa`. `3+2` ti dà 3 minuti per tutta la partita, e aggiunge 2 secondi ogni volta che muovi. `5+3` e `10+5` durano di più. In una partita veloce hai un minuto per la prima mossa, e il tuo orologio aspetta che il tavoliere sia arrivato.
    - Se non ci sei, ti menziono quando tocca a te. Puoi disattivare le menzioni con `/settings`.
help-ratings =
    ### Punteggi, consigli e revisioni
    - Il tuo **punteggio** è un numero che sale quando vinci e scende quando perdi.
    - Una partita è **classificata** quando due persone la giocano in un server, dalla solita posizione iniziale, e ognuna fa 3 mosse. Per giocare solo per divertirti, cominciala con `classificata:False`.
    - Ogni server ha i suoi punteggi, per ogni gioco e ogni variante. Partono da 1500, e hanno un «?» finché non hai giocato abbastanza.
    - Le stesse due persone possono fare tre partite classificate al giorno, senza contare quelle di torneo.
    - Per una **medaglia** in `/leaderboard` servono cinque partite classificate, contro almeno due persone. La classifica **Questo mese** ricomincia ogni mese.
    - Le partite contro di me cambiano il tuo **punteggio di allenamento**, a meno che tu non chieda un consiglio o annulli una mossa. Con `livello:Auto` mi adatto a quel punteggio, così vinci circa una partita su due.
    - `/stats player` mostra i risultati di qualcuno contro di te.
    - `/hint` ti mostra la mia mossa e avvisa il tuo avversario. Da quel momento la partita è classificata solo se perdi.
    - `/undo` annulla la tua ultima mossa. Io lo permetto sempre. Una persona può dire di no, e se dice di sì la partita non è più classificata.
    - **Revisione** ripercorre una partita finita e segna gli errori. `/review` accetta anche una trascrizione PDN presa altrove.
    - **Animazione** pubblica la partita come immagine animata.
help-privacy =
    ### I tuoi dati
    Non posso leggere i tuoi messaggi: vedo solo i comandi e i pulsanti che usi.
    Insieme al tuo ID e al tuo nome su Discord, conservo:
    - le partite che giochi o a cui ti sfidano, e i tuoi tornei
    - i tuoi punteggi e i tuoi risultati, anche contro ogni singolo avversario
    - i problemi che hai provato, i tuoi punteggi nei problemi e la tua serie di giorni
    - le tue impostazioni, e se hai risolto il problema del giorno di un server o hai il suo titolo di campione
    Conservo anche ogni link che ti dà **Apri tavoliere**, fino a un giorno dopo la sua partita. Tienilo per te: chi ce l’ha può giocare al posto tuo.
    `/forget-me` elimina subito tutto quanto, e le mie copie di sicurezza ti dimenticano entro una settimana.
    Se qualcosa non va, contatta chi gestisce questo bot: il profilo del bot spiega come fare.


## Commands

option-opponent = Chi sfidare. Lascia vuoto per giocare con il bot; scegli il tuo nome per muovere tutti i colori
option-level = Quanto gioca bene il bot (di base: medio)
option-first = Chi comincia (di base: tu contro il bot, e testa o croce contro una persona)
option-clock = Il tempo per la partita o per ogni mossa (di base: 1 giorno a mossa, o 7 giorni contro il bot)
option-variant = Il tipo di dama (di base: americana, se questo server non ne ha scelto un altro)
option-open = Permetti a chiunque qui di accettare la sfida
option-rated = False per giocare solo per divertirsi, senza cambiare i punteggi
option-players = In quanti si gioca (di base: 2)
option-board = Il tavoliere: stella (di base), sfera, anello e altri
option-game-id = Quale partita (di base: la tua ultima qui)
option-game-kind = Quale gioco (di base: la dama)
shared-choices = { $choice ->
    [game-checkers] Dama
    [game-chinese-checkers] Dama cinese
    [variant-american] Americana (dama inglese)
    [variant-free-jump] Presa libera: americana, ma senza obbligo di presa
    [variant-international] Internazionale: 10×10, dame volanti
    [variant-russian] Russa (shashki)
    [variant-brazilian] Brasiliana: regole internazionali su 8×8
    [variant-pool] Dama pool
    [variant-italian] Italiana
    [variant-spanish] Spagnola e portoghese (damas)
    [level-auto] Auto: un avversario alla tua altezza
    [level-beginner] Principiante
    [level-easy] Facile
    [level-medium] Medio
    [level-hard] Difficile
    [level-expert] Esperto
    [level-master] Maestro
    [first-me] Io
    [first-opponent] Il mio avversario
    [first-random] A caso
    [clock-3-2] 3+2: 3 minuti a testa, più 2 secondi a mossa
    [clock-5-3] 5+3: 5 minuti a testa, più 3 secondi a mossa
    [clock-10-5] 10+5: 10 minuti a testa, più 5 secondi a mossa
    [clock-15s] 15 secondi a mossa
    [clock-30s] 30 secondi a mossa
    [clock-1m] 1 minuto a mossa
    [clock-5m] 5 minuti a mossa
    [clock-1h] 1 ora a mossa
    [clock-1d] 1 giorno a mossa
    [clock-3d] 3 giorni a mossa
    [clock-7d] 7 giorni a mossa
   *[other] { $choice }
}

command-checkers = Gioca a dama con un amico o con il bot
    .help = `/checkers` ti fa giocare contro di me. Aggiungi `avversario` per sfidare qualcuno, o `aperta` per sfidare chiunque. Scegli il tuo nome per muovere entrambi i colori. In `variante` trovi la dama italiana, l’internazionale, la russa e altre.
    .opponent = { option-opponent }
    .level = { option-level }
    .first = { option-first }
    .clock = { option-clock }
    .open = { option-open }
    .rated = { option-rated }
    .variant = { option-variant }
    .rules = Regole da torneo: una partita bloccata può finire patta, e nell’americana l’apertura è sorteggiata
    .position = Parti da una posizione tua, scritta come un FEN, per esempio B:W21,22,K23:B1,2
    .choices = { $choice ->
        [rules-standard] Normali
        [rules-tournament] Torneo
       *[other] { shared-choices }
    }
command-chinese-checkers = Gioca a dama cinese con amici o bot, su una stella, una sfera o un altro tavoliere
    .help = `/chinese-checkers` comincia allo stesso modo, e con `giocatori` potete giocare anche in sei. `invita` tiene i posti per i tuoi amici.
    .opponent = { option-opponent }
    .level = { option-level }
    .first = { option-first }
    .clock = { option-clock }
    .open = { option-open }
    .rated = { option-rated }
    .players = { option-players }
    .board = { option-board }
    .invite = Per 3 o più giocatori: @menziona le sole persone che possono partecipare
    .pegs = Per due giocatori: quante pedine ha ciascuno, fino a un quinto delle buche
    .choices = { shared-choices }
command-move = Scrivi una mossa nella partita che stai giocando qui
    .help = Tocca i pulsanti sotto il tavoliere, oppure scrivi `/move`. Se vedi **Apri tavoliere**, premilo per trascinare i pezzi.
    .move = Per esempio 11-15 o c3-e7
command-board = Riporta il tavoliere di una partita in fondo alla chat
    .help = `/board` riporta il tavoliere in fondo alla chat.
    .player = La partita di chi (di base: la tua)
command-draw = Proponi la patta, o accettala
    .help = `/draw` propone la patta.
command-resign = Abbandona la partita che stai giocando qui
    .help = `/resign` serve per abbandonare.
command-hint = Guarda in privato che cosa giocherebbe il bot. Il tuo avversario lo saprà
    .help = `/hint` mostra che cosa giocherei io.
command-undo = Annulla la tua ultima mossa, o chiedi di farlo
    .help = `/undo` annulla la tua mossa.
command-export = Ricevi la trascrizione di una partita in un file PDN
    .help = `/export` dà la trascrizione di una partita.
    .game = { option-game-id }
command-review = Impara dagli errori di una partita finita, o analizza una posizione
    .help = `/review` mostra gli errori di una partita.
    .game = { option-game-id }
    .pdn = La trascrizione di una partita, da incollare qui
    .file = Un file PDN, fino a 1 MB
    .position = Una posizione di dama da analizzare, scritta come un FEN
    .variant = Il tipo di dama, se la trascrizione non lo dice (di base: americana)
    .choices = { shared-choices }
command-watch = Guarda i bot giocare tra loro
    .help = `/watch` fa giocare i bot tra loro.
    .game = { option-game-kind }
    .variant = { option-variant }
    .level = { option-level }
    .board = { option-board }
    .players = { option-players }
    .choices = { shared-choices }
command-opening = Guarda la migliore apertura della dama cinese, o esplora le aperture della dama
    .help = `/opening` mostra le migliori mosse iniziali.
    .game = Quale gioco (di base: la dama cinese)
    .board = { option-board }
    .moves = Quante mosse (di base: 5)
    .choices = { shared-choices }
command-puzzle = Risolvi il problema di dama di oggi, o uno adatto a te
    .help = `/puzzle` ha un nuovo problema ogni giorno. Aggiungi `gioco` per averne altri.
    .game = Un problema di questo gioco, adatto al tuo punteggio nei problemi
    .theme = Un problema su questo tema, adatto al tuo punteggio nei problemi
    .choices = { $choice ->
        [theme-two-for-one] Dama: due per uno
        [theme-three-for-two] Dama: tre per due
        [theme-big-jump] Dama: grande presa
        [theme-sacrifice] Dama: sacrificio
        [theme-in-and-out] Dama: dentro e fuori
        [theme-crowning] Dama: promozione
        [theme-king-jump] Dama: presa di dama
        [theme-endgame] Dama: finale
        [theme-fewest-moves] Dama cinese: meno mosse possibile
        [theme-long-hop] Dama cinese: salto lungo
        [theme-make-room] Dama cinese: fare spazio
        [theme-step-back] Dama cinese: passo indietro
       *[other] { shared-choices }
    }
command-practice = Allenati a vincere un finale di dama, contro un bot che non sbaglia mai
    .help = `/practice` ti dà un finale da vincere.
    .theme = Quale finale (di base: due dame contro una)
command-games = Elenca le tue partite in corso, ovunque siano
    .help = `/games` elenca le tue partite, o con `tutti` quelle del server.
    .everyone = Elenca le sfide aperte e le partite di tutto il server
command-stats = Guarda i punteggi e i risultati di un giocatore in questo server
    .help = `/stats` mostra i tuoi risultati.
    .player = Di chi (di base: i tuoi). Mostra anche i suoi risultati contro di te
command-leaderboard = Guarda la classifica di questo server
    .help = `/leaderboard` mostra chi gioca meglio qui.
    .game = { option-game-kind }
    .variant = { option-variant }
    .period = Quali partite contano (di base: da sempre)
    .choices = { $choice ->
        [period-all] Da sempre
        [period-month] Questo mese
       *[other] { shared-choices }
    }
command-settings = Scegli la tua lingua, l’aspetto dei tavolieri e se ricevere le menzioni
    .help = `/settings` regola lingua, tavolieri e menzioni.
    .language = La lingua che uso con te (di base: la stessa del tuo Discord)
command-forget-me = Togli il tuo nome e il tuo ID da tutto ciò che kingme conserva
    .help = `/forget-me` elimina i tuoi dati.
command-help = Impara i giochi e i comandi
    .help = `/help` insegna le regole.
    .topic = Che cosa vuoi imparare
    .choices = { $choice ->
        [topic-commands] Comandi
        [topic-checkers] Come si gioca a dama
        [topic-variants] Le varianti della dama: italiana, internazionale, russa e altre
        [topic-chinese-checkers] Come si gioca a dama cinese
        [topic-boards] La sfera e gli altri tavolieri
        [topic-draws] Le patte e il tempo
        [topic-ratings] Punteggi, consigli e revisioni
        [topic-club] Tornei e configurazione di un server
        [topic-privacy] I tuoi dati
       *[other] { $choice }
    }
command-end-game = Chiudi una partita in cui non giochi. Non sarà classificata
    .help = `/end-game` permette a un moderatore di chiudere una partita.
    .player = Uno dei suoi giocatori (serve se qui ci sono più partite)
command-setup = Configura il server: canale delle partite, thread, problema del giorno, campione, variante e lingua
    .help = `/setup` configura un server.
    .channel = Le partite cominciano solo in questo canale
    .threads = Dai a ogni partita tra persone il suo thread
    .puzzle = Pubblica ogni giorno un problema in questo canale
    .champion = Un ruolo senza permessi, per chi vince un torneo che si ripete
    .variant = Il tipo di dama a cui si gioca, se nessuno ne chiede un altro
    .language = La lingua delle partite e dei messaggi che qui vedono tutti
    .clear = Disattiva una di queste opzioni
    .choices = { shared-choices }
command-tournament = Apri un torneo in questo canale, o mostra quello che c’è già
    .help = `/tournament` apre un torneo per tutti qui.
    .format = Come si decide chi gioca contro chi (di base: sistema svizzero)
    .game = { option-game-kind }
    .board = Per la dama cinese: stella (di base), sfera, anello e altri
    .rules = Per la dama. Torneo: una partita bloccata può finire patta, e l’americana ha l’apertura sorteggiata
    .variant = { option-variant }
    .clock = Il tempo per ogni mossa, o per ogni partita (di base: 1 giorno a mossa)
    .rated = { option-rated }
    .rounds = Per il sistema svizzero: quanti turni (di base: quanti bastano per trovare un vincitore)
    .name = Come chiamarlo, con al massimo 60 caratteri
    .starts = Quando comincia da solo (di base: quando premi «Inizia»)
    .repeat = Ripetilo ogni settimana o ogni mese. Serve il permesso «Gestire il server»
    .choices = { $choice ->
        [format-swiss] Sistema svizzero: pochi turni per tutti, fino a 64 giocatori
        [format-round-robin] Girone all’italiana: tutti contro tutti, fino a 16 giocatori
        [format-knockout] Eliminazione diretta: chi perde è fuori, fino a 64 giocatori
        [rules-standard] Normali
        [rules-tournament] Torneo
        [starts-15m] Tra 15 minuti
        [starts-1h] Tra 1 ora
        [starts-1d] Tra 1 giorno
        [starts-3d] Tra 3 giorni
        [starts-7d] Tra 7 giorni
        [repeat-weekly] Ogni settimana
        [repeat-monthly] Ogni mese
       *[other] { shared-choices }
    }


## Reviews, analysis and puzzles on the touch board

touch-link-study =
    Ecco il tuo tavoliere, dove puoi scorrere le mosse e trascinare i pezzi.
    -# Il link funziona per un giorno, o finché non apri qui un’altra revisione o un’altra analisi.
touch-link-puzzle =
    Ecco il tuo tavoliere, dove puoi risolvere questo problema trascinando i pezzi. Vale proprio come qui.
    -# Tieni il link per te: chi ce l’ha può provare i problemi al posto tuo. Funziona per un giorno, o finché non apri qui un altro problema.
button-touch-study = Guarda sul tavoliere
button-touch-solve = Risolvi sul tavoliere
button-back-to-puzzle = Torna al problema
touch-study-replaced = Hai aperto un tavoliere più nuovo, quindi questo link è scaduto. Usa il più recente.
touch-study-expired = Questo link ha più di un giorno, quindi è scaduto. Per averne uno nuovo, premi «Apri tavoliere» nella chat.
touch-finding-mistakes = Cerco gli errori…
touch-finding-lines = Cerco le mosse migliori…
touch-review-guide = Muovi un pezzo qualsiasi per provare le tue idee.
page-gauge = Chi è in vantaggio
page-graph = Com’è andata la partita
page-best-lines = Buone mosse
page-fen = FEN
page-mistake = { $said } È stato un errore.
page-blunder = { $said } È stato un errore grave.


## The language itself

language-name = Italiano
language-locales = it
language-from = da
language-to = a in


## The names of commands, options and boards

name-of-command =
    .checkers = dama
    .chinese-checkers = dama-cinese
    .tournament = torneo
    .move = mossa
    .board = tavoliere
    .draw = patta
    .resign = abbandona
    .hint = consiglio
    .undo = annulla
    .export = esporta
    .review = revisione
    .watch = guarda
    .opening = apertura
    .puzzle = problema
    .practice = allenamento
    .games = partite
    .stats = statistiche
    .leaderboard = classifica
    .settings = impostazioni
    .forget-me = dimenticami
    .help = aiuto
    .end-game = chiudi-partita
    .setup = configura
name-of-option =
    .board = tavoliere
    .champion = campione
    .channel = canale
    .clear = disattiva
    .clock = tempo
    .everyone = tutti
    .file = file
    .first = primo
    .format = formato
    .game = gioco
    .invite = invita
    .language = lingua
    .level = livello
    .move = mossa
    .moves = mosse
    .name = nome
    .open = aperta
    .opponent = avversario
    .pdn = pdn
    .pegs = pedine
    .period = periodo
    .player = giocatore
    .players = giocatori
    .position = posizione
    .puzzle = problema
    .rated = classificata
    .repeat = ripeti
    .rounds = turni
    .rules = regole
    .starts = inizio
    .theme = tema
    .threads = thread
    .topic = argomento
    .variant = variante
name-of-board =
    .star = stella
    .small-star = stella-piccola
    .diamond = rombo
    .ring = anello
    .sphere = sfera
    .six-sphere = sfera-a-sei
    .torus = toroide


## Choosing a language

choice-language-auto = La stessa del mio Discord
settings-language = La tua lingua: **{ $language }**. Puoi cambiarla con `/settings language`.
settings-language-auto = La tua lingua è quella del tuo Discord: **{ $language }**. Puoi cambiarla con `/settings language`.
setup-language = 🟢 `lingua`: le nuove partite e gli altri messaggi per tutti sono in **{ $language }**.
setup-language-off = ⚪ L’opzione `lingua` è disattivata: ogni partita è nella lingua di chi la comincia.


## The playground, a chat on one's own computer, where a seat is a pretend person. This is plain text.

playground-seat = Posto { $number }
playground-yes = Sì
playground-no = No
playground-me = io

playground-unknown-command = Quel comando non esiste. Scrivi / per vederli tutti.
playground-chatter = In questa chat c’è solo il bot. Scrivi una mossa come 11-15, oppure / per i comandi.
playground-for-moderators = /{ $command } è per i moderatori: passa al posto 4.
playground-no-options = /{ $command } non ha opzioni.
playground-no-such-option = Scrivi ogni opzione come nome:valore. Con /{ $command } puoi usare { $options }.
playground-option-twice = L’opzione { $option } compare due volte.
playground-option-missing = L’opzione { $option } è obbligatoria.
playground-option-too-long = L’opzione { $option } può avere al massimo { $most } caratteri.
playground-option-seats = L’opzione { $option } deve contenere nomi di posti, come @{ $first } @{ $second }.
playground-option-one-of = L’opzione { $option } deve avere uno di questi valori: { $values }.
playground-option-number = L’opzione { $option } deve essere un numero intero da { $least } a { $most }.
playground-option-person = L’opzione { $option } deve essere il nome di un posto, «{ playground-me }» o «kingme».
playground-option-upload = L’opzione { $option } va scelta nel modulo del comando: scrivi / e scegli il comando.
playground-too-many-seats = Possono esserci { $most } posti in tutto.
playground-no-such-seat = Quel posto non esiste.
playground-unfit-name = Un nome ha al massimo { $most } caratteri, su una sola riga.
playground-unsaved = Non è stato possibile salvare i posti: { $cause }.
playground-message-gone = Quel messaggio non c’è più.
playground-thread-gone = Quel thread non c’è più.
playground-no-answer = kingme non ha risposto. Forse il suo registro dice perché.
playground-no-file = Quel messaggio non ha nessun file.
playground-not-private = Si può ignorare solo un messaggio privato.
playground-cannot-open = Quella partita non si può aprire.


## The playground's page. It fills in each value by itself, so these have no selectors: word them to suit any number.

playground-page-title = Sala giochi di kingme
playground-page-subtitle = sala giochi
playground-page-welcome = Dama e dama cinese
playground-page-about = Questo è il bot kingme così come gioca su Discord, ma sul tuo computer. Scegli un gioco, poi tocca i pulsanti sotto il tavoliere, oppure tocca il tavoliere stesso per trascinare i pezzi. Ogni posto gioca una partita alla volta, e può sfidare un altro posto.
playground-page-needs-script = La sala giochi ha bisogno di JavaScript.
playground-page-offline = kingme è spento. Avvialo di nuovo, e le tue partite torneranno.
playground-page-unreachable = kingme non è raggiungibile.

playground-page-seat = { playground-seat }
playground-page-seats = Posti
playground-page-playing-as = Stai giocando come
playground-page-play-as = Gioca come { $name }
playground-page-you = { $name } (tu)
playground-page-someone = qualcuno
playground-page-moderator = moderatore
playground-page-champion = campione
playground-page-pinged = menzionato
playground-page-rename = Rinomina
playground-page-rename-seat = Rinomina il posto { $number }
playground-page-name = Nome
playground-page-add-seats = Aggiungi posti
playground-page-add-seats-about = Posti finora: { $count }. Il massimo è { $most }, abbastanza per un /tournament al completo.
playground-page-how-many = Quanti in più?
playground-page-add = Aggiungi

playground-page-new = Nuova
playground-page-type-a-move = La tua mossa
playground-page-send = Invia
playground-page-line = Una mossa o un comando
playground-page-all-commands = Tutti i comandi
playground-page-suggestions = Suggerimenti
playground-page-default = Di base
playground-page-cancel = Annulla

playground-page-messages = Messaggi
playground-page-new-messages = Nuovi messaggi ↓
playground-page-thinking = kingme sta pensando…
playground-page-used = ha usato { $command }
playground-page-only-you = Solo tu puoi vederlo
playground-page-dismiss = Ignora
playground-page-download = Scarica { $file }
playground-page-full-size = Apri in grande
playground-page-go-to-game = vai alla partita
playground-page-message-gone = Quel messaggio non c’è più. /board mostra di nuovo una partita in corso.
playground-page-only-here = Solo nella sala giochi
playground-page-join-all = Partecipa con tutti i posti ({ $count })
playground-page-channels = Canali
playground-page-channels-and-threads = Canali e thread
playground-page-back-to-channel = Torna al canale
playground-page-unread = { $count } da leggere
playground-page-deleted = eliminato

playground-page-tap-the-board = Tocca il tavoliere per trascinare i pezzi
playground-page-open-touch = Apri il tavoliere interattivo
playground-page-touch-board = Il tavoliere interattivo
playground-page-board = Il tavoliere
playground-page-back-to-chat = ← Torna alla chat

playground-page-start = A che cosa giochiamo?
playground-page-start-more = Per i livelli, il tempo e gli altri tavolieri, tocca / e scegli un gioco.
playground-page-checkers = Dama
playground-page-checkers-detail = Contro il bot
playground-page-variants = Altri tipi di dama
playground-page-variants-detail = Italiana, internazionale e altre
playground-page-chinese = Dama cinese
playground-page-chinese-detail = Contro il bot, sulla stella
playground-page-sphere = La sfera
playground-page-sphere-detail = La dama cinese su una palla
playground-page-one-screen = In due su uno schermo
playground-page-one-screen-detail = A dama, muovendo a turno
playground-page-challenge = Sfida un posto
playground-page-challenge-detail = Poi cambia posto per accettare
playground-page-puzzle = Problema del giorno
playground-page-puzzle-detail = Trova la mossa vincente
playground-page-watch = Guarda i bot
playground-page-watch-detail = Sei bot sulla stella
playground-page-tournament = Un torneo
playground-page-tournament-detail = Tra i posti, un thread a partita
playground-page-learn = Impara a giocare
playground-page-learn-detail = Le regole e i comandi
