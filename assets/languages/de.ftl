### German. This translation was made by a model and has not been checked by a native speaker.
### docs/languages.md says how to correct it.


## Helpers

side = { $side ->
   *[red] Rot
    [white] Weiß
    [black] Schwarz
    [blue] Blau
    [yellow] Gelb
    [green] Grün
    [purple] Lila
    [orange] Orange
}
# The colour as an adjective, before "Stein".
side-masculine = { $side ->
   *[red] roter
    [white] weißer
    [black] schwarzer
    [blue] blauer
    [yellow] gelber
    [green] grüner
    [purple] lilafarbener
    [orange] orangefarbener
}
# Before "Dame" or "Figur".
side-feminine = { $side ->
   *[red] rote
    [white] weiße
    [black] schwarze
    [blue] blaue
    [yellow] gelbe
    [green] grüne
    [purple] lilafarbene
    [orange] orangefarbene
}
other-side = { $other ->
   *[red] Rot
    [white] Weiß
    [black] Schwarz
    [blue] Blau
}
named = { $who ->
   *[player] { $player }
    [side] { side }
}
other-named = { $who ->
   *[player] { $opponent }
    [side] { other-side }
}
# Nominative or accusative, as in "eine Partie Russische Dame". No sentence needs the dative.
game = { $game ->
   *[checkers] Amerikanische Dame
    [free-jump] Dame ohne Schlagzwang
    [international] Internationale Dame
    [russian] Russische Dame
    [brazilian] Brasilianische Dame
    [pool] Pool-Dame
    [italian] Italienische Dame
    [spanish] Spanische Dame
    [chinese-checkers] Sternhalma
}
game-title = { $game ->
    [free-jump] Dame ohne Schlagzwang
    [international] Internationale Dame
    [pool] Pool-Dame
   *[other] { game }
}
game-short = { $game ->
   *[checkers] Amerikanisch
    [free-jump] Ohne Schlagzwang
    [international] International
    [russian] Russisch
    [brazilian] Brasilianisch
    [pool] Pool
    [italian] Italienisch
    [spanish] Spanisch
    [chinese-checkers] Sternhalma
}
game-command = { $game ->
    [checkers] `/checkers variant:american`
    [chinese-checkers] `/chinese-checkers`
   *[other] `/checkers variant:{ $game }`
}
level = { $level ->
    [beginner] Anfänger
    [easy] Leicht
   *[medium] Mittel
    [hard] Schwer
    [expert] Experte
    [master] Meister
}
difficulty = { $difficulty ->
    [easy] leicht
   *[medium] mittel
    [hard] schwer
}
place = { $place }.
question = { $question ->
   *[draw] Remisangebot
    [undo] Bitte um Rücknahme
}
# With its article. The accusative is the same as the nominative.
question-definite = { $question ->
   *[draw] das Remisangebot
    [undo] die Bitte um Rücknahme
}
departure = { $how ->
    [time] Zeit abgelaufen
   *[left] ausgestiegen
}
start-commands = `/checkers` oder `/chinese-checkers`


## Lists and numbers

list-separator = {", "}
list-and = { $items } und { $last }
list-or = { $items } oder { $last }
list-and-more = { $items } und noch { $count }
list-or-more-moves = { $items } oder { $count ->
    [one] { $count } weiterer Zug
   *[other] { $count } weitere Züge
}
list-or-more-holes = { $count ->
    [one] { $items } oder { $count } anderes Loch
   *[other] { $items } oder { $count } andere Löcher
}
decimal-mark = ,


## Players, and a game's terms

name-kingme = kingme
name-bot = kingme ({ level })
name-anonymous = Anonym
title-on-board = { game-title } auf dem Brett „{ $board }“
variant-line = 📜 **{ game-title }**: { variant-rules }.
variant-rules = { $game ->
   *[checkers] Wer schlagen kann, muss schlagen, einfache Steine schlagen nur vorwärts, und Damen ziehen nur ein Feld weit
    [free-jump] Es geht wie Amerikanische Dame, aber du musst nie schlagen
    [international] Das Brett hat 10×10 Felder, einfache Steine schlagen auch rückwärts, Damen ziehen beliebig weit, und du musst möglichst viele Steine schlagen
    [russian] Einfache Steine schlagen auch rückwärts, Damen ziehen beliebig weit, und wird ein Stein beim Schlagen zur Dame, schlägt er gleich als Dame weiter
    [brazilian] Einfache Steine schlagen auch rückwärts, Damen ziehen beliebig weit, und du musst möglichst viele Steine schlagen
    [pool] Einfache Steine schlagen auch rückwärts, Damen ziehen beliebig weit, und du musst schlagen, darfst aber wählen, wie
    [italian] Ein einfacher Stein darf keine Dame schlagen, und du musst möglichst viele Steine schlagen, wenn es geht mit einer Dame
    [spanish] Damen ziehen beliebig weit, einfache Steine schlagen nur vorwärts, und du musst möglichst viele Steine schlagen, darunter möglichst viele Damen
}
terms-set-up = aus einer eigenen Stellung
terms-pegs = { $count ->
    [one] je { $count } Figur
   *[other] je { $count } Figuren
}
terms-tournament = Turnierregeln
terms-days = { $count ->
    [one] { $count } Tag pro Zug
   *[other] { $count } Tage pro Zug
}
terms-hours = { $count ->
    [one] { $count } Stunde pro Zug
   *[other] { $count } Stunden pro Zug
}
terms-minutes = { $count ->
    [one] { $count } Minute pro Zug
   *[other] { $count } Minuten pro Zug
}
terms-seconds = { $count ->
    [one] { $count } Sekunde pro Zug
   *[other] { $count } Sekunden pro Zug
}
terms-game-clock = je { $minutes } Minuten, plus { $seconds } Sekunden pro Zug
terms-rated = gewertet
terms-unrated = ungewertet
terms-casual = nur zum Spaß, ungewertet
terms-takeback = ungewertet nach einer Rücknahme
terms-hint = ungewertet nach einem Tipp
head-to-head = ⚔️ Eure Partien bisher: { $first } **{ $score }** { $second }
tournaments-won = { $count ->
    [one] 🏆 { $player } hat hier { $count } Turnier gewonnen.
   *[other] 🏆 { $player } hat hier { $count } Turniere gewonnen.
}
daily-limit = Diese Partie ist **ungewertet**: Dieselben zwei Leute können pro Tag nur { $count } gewertete Partien spielen.
terms-forfeit = ungewertet: eine Seite hat nie gezogen
terms-too-short = ungewertet: weniger als 3 Züge pro Seite


## Challenges and lobbies

challenge = { $target }, { $sender } fordert dich zu einer Partie **{ game }** heraus!
challenge-rematch = { $target }, { $sender } möchte eine **Revanche** und noch einmal { game } spielen!
challenge-open = { $sender } sucht jemanden für eine Partie **{ game }**. Alle dürfen annehmen!
challenge-side = { $sender } spielt mit { side }.
challenge-random-sides = Ich werfe eine Münze, um zu entscheiden, wer anfängt.
challenge-set-up = Die Partie beginnt in dieser Stellung: `{ $fen }`
challenge-closed = { $closure ->
    [declined] Die Herausforderung von { $sender } zu einer Partie { game } wurde abgelehnt.
    [cancelled] Die Herausforderung von { $sender } zu einer Partie { game } wurde abgesagt.
    [withdrawn] Die Herausforderung von { $sender } zu einer Partie { game } wurde zurückgezogen.
   *[lapsed] Niemand hat rechtzeitig auf die Herausforderung von { $sender } zu einer Partie { game } geantwortet.
}
challenge-unseen = Die Herausforderung gilt nicht mehr. { problem-forced-private }
lobby = { $sender } startet eine Partie { game } für **{ $count } Spieler**. Alle dürfen mitspielen!
lobby-kept = { $sender } startet eine Partie { game } für **{ $count } Spieler**. Nur wer eingeladen ist, darf mitspielen.
lobby-rematch = { $sender } möchte eine **Revanche** und mit denselben Leuten noch einmal { game } spielen!
lobby-awaited = { $guests }: Wer dabei sein will, tippt auf **Mitspielen**!
lobby-empty-seat = (freier Platz)
lobby-begins = Es geht los, sobald alle Plätze besetzt sind. Oder { $sender } tippt auf „Starten“, dann übernehmen Bots die freien Plätze.
lobby-closed = { $closure ->
    [declined] Die Einladung von { $sender } zu einer Partie { game } wurde abgelehnt.
    [cancelled] Die Einladung von { $sender } zu einer Partie { game } wurde abgesagt.
    [withdrawn] Die Einladung von { $sender } zu einer Partie { game } wurde zurückgezogen.
   *[lapsed] Die Einladung von { $sender } zu einer Partie { game } ist abgelaufen, weil es nicht rechtzeitig losging.
}
disbanded = Du bist ausgestiegen, deshalb findet die Partie nicht statt.
joined-rematch = Du bist bei der Revanche dabei. Sie beginnt, sobald alle zugesagt haben: { $link }
rematch-without-someone = Jemand aus der Partie ist nicht mehr da, deshalb übernimmt ein Bot den Platz.
invitation-lapses = endet { $when }

button-accept = Annehmen
button-decline = Ablehnen
button-cancel = Absagen
button-join = Mitspielen
button-leave = Aussteigen
button-add-bot = Bot dazu
button-remove = Entfernen
button-yes-leave = Ja, aussteigen
button-start = Starten


## The text above a board

paired-heading = 🏟️ **Runde { $round }** · { $event }
paired-unfinished = Wenn das Turnier weitergeht, zählt das als Remis.
paired-next = -# Die Tabelle steht in { $channel }. Wenn du noch eine Partie hast, pinge ich dich in einem neuen Thread an.
line-up-clock = { $player } `{ $time }`
line-up-pair = { $first }  gegen  { $second }
line-up-left = { $player } ({ departure }, { place } Platz; ein Bot spielt weiter)
line-up-finished = { $player } (im Ziel, { place } Platz)
played-ballot = 🎲 Ich habe die ersten Züge ausgelost: **{ $moves }**.
played = { named } hat **{ $move }** gespielt.
played-jump = { $count ->
    [one] { named } hat **{ $move }** gespielt und { $count } Stein geschlagen.
   *[other] { named } hat **{ $move }** gespielt und { $count } Steine geschlagen.
}
turn-bot = { $badge } **{ named }** denkt nach…
turn-person = { $player }: **{ side } ist am Zug**. Die Zeit endet { $when }.
turn-must-jump = { $player }: **{ side } ist am Zug** und **muss schlagen**. Die Zeit endet { $when }.
first-move = -# ⏱️ Für deinen ersten Zug hast du eine Minute. Erst danach läuft deine Uhr.
first-move-paired = -# ⏱️ Mach deinen ersten Zug innerhalb einer Minute, sonst verlierst du diese Partie. Erst danach läuft deine Uhr.
guide-checkers = { $squares ->
   *[numbers] -# Tippe unten auf einen Zug. Die erste Zahl sagt, wo der Stein steht, und die letzte, wo er landet. Die Regeln findest du mit `/help`.
    [letters] -# Tippe unten auf einen Zug. Auf dem ersten Feld steht der Stein, und auf dem letzten landet er. Die Regeln findest du mit `/help`.
}
guide-most-pieces = -# Du musst den Zug spielen, der die meisten Steine schlägt. Hier schlägt er { $count }.
guide-peg = -# Tippe unten auf den Namen einer Figur und dann auf ein Loch. Bring deine Figuren schnell auf die andere Seite. Die Regeln findest du mit `/help`.
guide-long-way = -# Ein grüner Knopf steht für eine Figur, die weit nach vorn springen kann.
guide-hole = Wohin soll **{ $peg }**? Die Figur kann jedes markierte Loch erreichen.
hint-taken = 💡 { $player } hat sich einen Tipp geholt.
hint-taken-rated = 💡 { $player } hat sich einen Tipp geholt. Jetzt wird die Partie nur gewertet, wenn { $player } verliert.
stall-warning = { $count ->
    [one] ⏳ Niemand kommt dem Ziel näher. Wenn das so bleibt, endet die Partie in { $count } Zug.
   *[other] ⏳ Niemand kommt dem Ziel näher. Wenn das so bleibt, endet die Partie in { $count } Zügen.
}
claim-repetition = Dieselbe Stellung ist dreimal vorgekommen. Mit **Remis anbieten** endet die Partie jetzt sofort remis.
claim-king-moves = Seit je { $count } Zügen haben nur Damen gezogen, und nichts wurde geschlagen. Mit **Remis anbieten** endet die Partie jetzt sofort remis.
offer-draw = 🤝 { $player } **bietet Remis an**, also ein Unentschieden. { $others }, einverstanden?
offer-draw-one-device = 🤝 **{ side }** bietet Remis an.
offer-undo = ↩️ { $player } **möchte den eigenen letzten Zug zurücknehmen**. { $others }, einverstanden?
offer-lapsed = Die Partie ging ohne Antwort weiter, deshalb gilt { question-definite } von { named } nicht mehr.
private-board = -# Nur du siehst dieses Brett. Es ändert sich nicht, wenn die Partie weitergeht.

remark-taken-back = ↩️ Der letzte Zug wurde zurückgenommen.
remark-draw-declined = { $player } hat das Remis abgelehnt.
remark-undo-refused = { $player } hat die Rücknahme abgelehnt.
remark-retracted = { $player } hat { question-definite } zurückgezogen.
remark-ended-by = { $player } hat diese Partie beendet.
bot-draw-claimable = 🤖 Ich nehme das Remis an: Nach den Regeln steht es dir zu.
bot-draw-proved-draw = 🤖 Ich nehme das Remis an: Keiner von uns kann gewinnen, solange der andere keinen Fehler macht.
bot-draw-proved-loss = 🤖 Ich nehme das Remis an: Ich hätte sonst verloren!
bot-draw-behind = 🤖 Ich nehme das Remis an: Du liegst vorn.
bot-draw-going-nowhere = 🤖 Ich nehme das Remis an: Wir kommen beide nicht weiter.
bot-draw-proved-win = 🤖 Nein danke, kein Remis: Ich sehe schon, wie ich gewinne. { bot-draw-wait }
bot-draw-too-early = 🤖 Nein danke, kein Remis: Die Partie hat ja kaum angefangen. { bot-draw-wait }
bot-draw-ahead = 🤖 Nein danke, kein Remis: Ich glaube, ich liege vorn. { bot-draw-wait }
bot-draw-still-play = 🤖 Nein danke, kein Remis: Da kann noch viel passieren. { bot-draw-wait }
bot-draw-wait = { $count ->
    [one] Nach { $count } eigenen Zug darfst du es wieder anbieten.
   *[other] Nach { $count } eigenen Zügen darfst du es wieder anbieten.
}

obstacle-not-installed = Ich wurde hier nicht hinzugefügt, deshalb kommen Pings vielleicht nicht an.
obstacle-private-thread = Ich bin nicht in diesem privaten Thread, deshalb kommen Pings vielleicht nicht an. Erwähne mich hier einmal, dann bin ich dabei.
obstacle-connect = In diesem Sprachkanal kommen Pings vielleicht erst an, wenn mir ein Moderator die Berechtigung „Verbinden“ gibt.
obstacle-thread-closed = Dieser Thread wurde archiviert oder gesperrt, deshalb konnte ich darin nichts posten.
obstacle-permission = Pings kommen hier vielleicht erst an, wenn mir ein Moderator die Berechtigung { $permission ->
    [view-channel] „Kanal ansehen“
    [send-messages] „Nachrichten senden“
    [send-messages-in-threads] „Nachrichten in Threads senden“
    [attach-files] „Dateien anhängen“
   *[unknown] „Kanal ansehen“, „Nachrichten senden“ oder „Dateien anhängen“
} gibt.
advice-no-bot = Für Wertungen und Pings muss ich zu diesem Server hinzugefügt werden. Wer ihn verwaltet, kann das hier tun: { $link }
obstacle-unrated = Die Partie ist ungewertet. Wenn die Zeit abläuft, siehst du das erst, sobald jemand auf einen Knopf tippt.

no-uploads = -# Discord lässt mich hier gerade keine Bilder oder Dateien senden.
diagram-checkers = -# `x` ist { side } und `o` ist Weiß. Ein großer Buchstabe ist eine Dame.
diagram-chinese = -# { $sides }. Die Löcher werden in jeder Reihe von links gezählt.
diagram-picked = -# `@` ist die Figur, die du gewählt hast. Sie kann jedes `*` erreichen.

button-back = Zurück
button-more-moves = Mehr Züge
button-hint = Tipp
button-undo = Zug zurück
button-open-board = Brett öffnen
button-offer-draw = Remis anbieten
button-resign = Aufgeben
button-stop = Stopp
button-rematch = Revanche
button-review = Rückblick
button-replay = Film
button-accept-draw = Remis annehmen
button-decline-draw = Remis ablehnen
button-allow-undo = Erlauben
button-refuse-undo = Nicht erlauben
button-withdraw = Zurückziehen
button-turn-left = Nach links
button-turn-right = Nach rechts
button-turn-up = Nach oben
button-turn-down = Nach unten
button-previous-page = Vorige Seite
button-next-page = Nächste Seite


## How a game ended

ending-aborted = **Abgebrochen**: Die Zeit lief ab, bevor beide Seiten gezogen hatten.
ending-stopped = Vor dem Ende **gestoppt**.
ending-unfinished = **Nicht zu Ende gespielt**, ohne Ergebnis.
ending-drawn = 🤝 **Remis**: { $reason ->
   *[agreement] Beide haben sich auf ein Unentschieden geeinigt
    [repetition] Dieselbe Stellung ist dreimal vorgekommen
    [no-progress] Niemand kam mehr voran, und beiden fehlen gleich viele Schritte
}.
ending-king-moves = 🤝 **Remis**: Je { $count } Züge lang haben nur Damen gezogen, und nichts wurde geschlagen.
ending-won = 🏆 **{ named } gewinnt**: { ending-reason }.
ending-reason = { $reason ->
    [resignation] { other-named } hat aufgegeben
    [time] { other-named } hat die Zeit überschritten
    [forfeit] { other-named } hat nie gezogen
    [no-progress] Niemand kam mehr voran, und { other-named } braucht noch mehr Schritte bis zum Ziel
    [no-pieces] { other-named } hat keine Steine mehr
    [no-move] { other-named } kann nicht mehr ziehen
    [goal-shared] Das Ziel ist voll, denn die Figuren, die { other-named } dort stehen ließ, zählen mit
   *[goal-full] Das Ziel ist voll
}
ending-crowd-won = 🏆 **{ named } gewinnt**: { $reason ->
    [stayed] Alle anderen sind vorher ausgestiegen
    [nearest] Niemand sonst kam dem Ziel so nah
   *[goal-full] Das Ziel ist voll
}.
ending-first-shared = **Die Partie ist vorbei**: Der erste Platz wird geteilt.
ending-all-agreed = 🤝 **Remis**: Alle waren einverstanden.
ending-rest-agreed = Die anderen haben sich geeinigt, hier aufzuhören.
ending-no-progress = Niemand kam mehr voran. Deshalb entscheidet, wie viele Schritte bis zum Ziel noch fehlen.
ending-by-distance = Die Bots spielen nicht allein weiter. Je näher ein Bot seinem Ziel ist, desto besser ist sein Platz.
ending-place = **{ place }** { $player }
ending-place-left = **{ place }** { $player } ({ departure })


## Pings, questions and records

ping-start = { $player }, deine Partie in Runde { $round } hat begonnen ({ $event }). Du spielst mit { side }: { $link }
ping-turn = { $player }, du bist in deiner Partie { game } am Zug: { $link }
ping-reminder = ⏰ { $player }, in deiner Partie { game } endet deine Zeit { $when }: { $link }
ping-over = { $player }, deine Partie { game } ist vorbei: { $link }
resign-one-device = Willst du für { side } aufgeben?
resign-pair = Willst du aufgeben? Dann verlierst du diese Partie.
resign-forfeit = Willst du aufgeben? Du hast noch nicht gezogen und verlierst also, ohne gespielt zu haben. Passiert das zweimal, scheidest du aus dem Turnier aus.
resign-crowd = Willst du aufgeben?
resign-hands-over = Ein Bot übernimmt dann die Figuren. Du kommst mit { side } auf den { place } Platz von { $count }, oder weiter nach vorn, wenn andere vor dir aussteigen.
resign-ends = Die Partie endet dann, und du kommst mit { side } auf den { place } Platz von { $count }.
resign-ends-first = Alle anderen sind schon ausgestiegen. Die Partie endet dann also, und du gewinnst mit { side }.
resign-or-leave = Seit { $count } Zügen ist nichts passiert. Deshalb kannst du auch aussteigen, ohne dass jemand gewinnt oder verliert.
resign-dismiss = -# Wenn du weiterspielen willst, verwirf einfach diese Nachricht.
button-yes-resign = Ja, aufgeben
button-leave-unfinished = Ohne Ergebnis beenden
resigned = Du hast aufgegeben.
resigned-crowd = Du hast aufgegeben. Mit { side } bist du auf den { place } Platz von { $count } gekommen.
retracted = Du hast deine Anfrage zurückgezogen.
left-unfinished = Du hast die Partie ohne Ergebnis beendet.
done-shown = Erledigt. Alle können es auf dem Brett sehen.
done-not-shown = Erledigt. Das Brett im Chat zeigt es, sobald dort jemand auf einen Knopf tippt.
hint = 💡 Ich würde **{ $move }** spielen.
export = Die Mitschrift der Partie { game } zwischen { $players }.
replay = 🎞️ Die Partie { game } zwischen { $players } als Film.


## Who is ahead

assessment-wins = { side } kann sicher gewinnen.
assessment-cannot-win = { side } kann den ersten Platz nicht mehr erreichen.
assessment-level = Die Partie ist ungefähr ausgeglichen.
assessment-men-ahead = { $count ->
    [0] { side } liegt knapp vorn.
    [1] { side } liegt etwa einen Stein vorn.
   *[other] { side } liegt etwa { $count } Steine vorn.
}
assessment-moves-ahead = { $count ->
    [0] { side } liegt knapp vorn.
    [1] { side } liegt etwa einen Zug vorn.
   *[other] { side } liegt etwa { $count } Züge vorn.
}
assessment-moves-behind = { $count ->
    [0] { side } liegt knapp zurück.
    [1] { side } liegt etwa einen Zug zurück.
   *[other] { side } liegt etwa { $count } Züge zurück.
}


## Reviews

turns = { $count ->
    [0] keine Züge
    [one] { $count } Zug
   *[other] { $count } Züge
}
contents = { $count ->
    [one] Ich habe eine Partie gefunden. Tippe darauf, um sie anzusehen.
   *[other] Ich habe { $count } Partien gefunden. Welche möchtest du sehen?
}
contents-game = { $first } gegen { $second }, { turns }, { $result }
contents-unreadable = nicht lesbar: { $cause }
button-game = Partie { $number }
button-leap-back = { $count } zurück
button-leap-on = { $count } weiter

review-heading = -# Rückblick · { $title }
review-start = { $count ->
    [0] In dieser Partie wurde kein Zug gespielt.
   *[other] Das ist der Anfang. Die Partie hat { turns }.
}
review-waiting = -# Ich suche noch nach Fehlern. Du siehst sie, wenn du weiterblätterst.
review-mistake = ❓ **Das war ein Fehler.** Besser war **{ $move }**.
review-blunder = ‼️ **Das war ein großer Fehler.** Besser war **{ $move }**.
review-next = Als Nächstes würde ich { $move } spielen.
review-mistakes = Fehler: { $tallies }.
review-tally = { side } { $count }
button-first = Anfang
button-previous = Voriger
button-next = Nächster
button-last = Ende
button-previous-mistake = Voriger Fehler
button-next-mistake = Nächster Fehler


## Learning from a review

review-played = { side } hat **{ $move }** gespielt.
review-mistake-next = ❓ **Gleich kommt ein Fehler:** { side } hat { $move } gespielt. Besser war **{ $better }**, wie der Pfeil zeigt.
review-blunder-next = ‼️ **Gleich kommt ein großer Fehler:** { side } hat { $move } gespielt. Besser war **{ $better }**, wie der Pfeil zeigt.
review-withheld = -# Diese Stellung kommt in einer gewerteten Partie oder Turnierpartie vor, die du noch spielst. Deshalb sage ich nichts dazu.
review-won = 🏆 **{ named } gewinnt.**
review-drawn = 🤝 **Remis.**
review-place = **{ place }** { side }
review-places = 🏁 Die Plätze: { $places }.
review-no-result = Die Mitschrift endet hier ohne Ergebnis.
why-punishment = ❓ Das geht nach **{ $move }** schief:
why-better = ✅ So geht es nach dem besseren Zug **{ $move }** weiter:
why-line = ▸ { $moves }
why-arrow = -# Als Nächstes spielt { side } { $move }, wie der Pfeil zeigt.
why-even = Nach diesen Zügen hat keine Seite einen Stein gewonnen. Es kommt darauf an, wo die Steine stehen.
why-gains = { $count ->
    [one] Mit diesen Zügen gewinnt { side } einen Stein.
   *[other] Mit diesen Zügen gewinnt { side } { $count } Steine.
}
why-loses = { $count ->
    [one] Mit diesen Zügen verliert { side } einen Stein.
   *[other] Mit diesen Zügen verliert { side } { $count } Steine.
}
why-race = So viele Schritte nach vorn bringen diese Züge: { $own } für { side } und { $others } für die andere Seite.
why-steps = So viele Schritte kommt { side } in zwei Zügen voran, wenn die anderen ihre längsten Sprünge machen: **{ $own }**.
retry-task = Finde für { side } einen besseren Zug als { $move }.
retry-best = ✅ **Ja!** { $move } ist der richtige Zug.
retry-sound = ✅ **Ja!** { $move } ist auch gut. Ich würde { $better } spielen.
retry-same = ❌ { $move } ist der Zug aus der Partie.
retry-short = ❌ Mit { $move } kommst du nicht weit genug. Such einen langen Sprung, jetzt oder in deinem nächsten Zug.
retry-poor = ❌ { $move } ist es nicht: Darauf käme **{ $reply }**.
problem-own-running-position = Damit würde ich dir bei einer gewerteten Partie oder Turnierpartie helfen, die du noch spielst. Versuch es wieder, wenn sie vorbei ist.
button-steps-back = { $count } zurück
button-steps-on = { $count } vor
button-why = Warum?
button-try-again = Neuer Versuch
button-better-line = Besserer Zug
button-punishment = Was schiefging
button-back-to-review = Zum Rückblick
button-flip = Umdrehen
button-play-from-here = Ab hier spielen


## Exploring a position

explore-heading = -# Analyse · { $title }
explore-wins = { $count ->
    [one] Bei bestem Spiel **gewinnt { side } in { $count } Zug**.
   *[other] Bei bestem Spiel **gewinnt { side } in { $count } Zügen**.
}
explore-drawn = Bei bestem Spiel **endet die Partie remis**.
explore-lines = { side } ist am Zug. So geht es am besten weiter:
explore-line = ▸ `{ $worth }` { $moves }
explore-fen = -# FEN: `{ $fen }`
explore-guide = -# Spiel beliebige Züge, für alle Seiten. Der Pfeil zeigt den besten.
worth-wins = gewinnt in { $count }
worth-loses = verliert in { $count }
worth-draws = remis
problem-exploration-expired = Diese Züge habe ich vergessen. Tippe im Rückblick noch einmal auf „Analyse“, oder gib die FEN bei `/review` als `stellung` an.
button-explore = Analyse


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
opening-named = -# 📖 Eröffnung: { opening-name }
opening-balloted = -# 📖 Eröffnung: { opening-name } (erste Züge: { $moves })
book-heading = -# Eröffnungsbuch · { $title }
book-start = Tippe auf einen Zug, um zu sehen, wohin er führt.
book-line = Bisher: **{ $moves }**
book-sound = -# Die grünen Züge würde ich selbst spielen.
book-leads-to = ▸ **{ $move }**: { opening-name }
book-ends = Hier endet mein Eröffnungsbuch. Tippe auf „Analyse“, um weiterzumachen.
problem-book-options = `brett` und `züge` gibt es nur bei Sternhalma.
button-back-to-book = Zum Buch


## Openings and puzzles

opening-heading = { $count ->
    [one] ### Der beste erste Zug auf dem Brett „{ $board }“
   *[other] ### Die besten ersten { $count } Züge auf dem Brett „{ $board }“
}
opening-gain = { $count ->
    [one] Dieser Zug bringt die roten Figuren ihrem Ziel am nächsten, wenn die andere Seite zu Hause bleibt.
   *[other] Diese Züge bringen die roten Figuren ihrem Ziel am nächsten, wenn die andere Seite zu Hause bleibt.
}
opening-figures = -# Die Abstände der Figuren zur Mitte des Ziels ergeben zusammen vorher { $before } und nachher { $after }.

days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}
puzzle-daily = ### Tagesrätsel ({ difficulty })
puzzle-extra = ### Rätsel ({ difficulty })
puzzle-task = **{ side } zieht und gewinnt.** Das klappt nur mit einem einzigen Zug.
puzzle-right = ✅ Richtig! { side } antwortet mit **{ $move }**. Und jetzt?
puzzle-solved = 🎉 **Gelöst!** Nach { $moves } ist { side } auf dem Weg zum Sieg.
puzzle-revealed = Die Lösung ist **{ $moves }**.
puzzle-streak = -# 🔥 Du hast das Tagesrätsel { days } in Folge gelöst. Dein Rekord liegt bei { $best }.
puzzle-streak-done = { puzzle-streak } Das Rätsel von heute ist geschafft.
button-show-solution = Lösung zeigen
button-another-puzzle = Noch eins: { difficulty }


## Endings for practice

practice-theme = { $theme ->
   *[two-kings] Zwei Damen gegen eine
    [king-and-man] Dame und Stein gegen eine Dame
    [trap] Eine Dame fängt die andere
    [two-against-two] Zwei Damen gegen zwei
    [race] Zwei Steine gegen zwei
    [first-position] Die „Erste Stellung“
    [three-kings] Drei Damen gegen zwei
    [extra-man] Zwei Damen und ein Stein gegen zwei Damen
    [third-position] Die „Dritte Stellung“
}
practice-tip = 💡 { $theme ->
   *[two-kings] Weiß versteckt sich in einer Ecke mit zwei Feldern. Zieh mit einer Dame in diese Ecke, um die weiße Dame hinauszudrängen.
    [king-and-man] Mach zuerst deinen Stein zur Dame, und bleib mit deiner Dame nah genug, um ihn zu schützen.
    [trap] Halte die weiße Dame auf, bevor sie eine Ecke mit zwei Feldern erreicht, und sperre sie am Rand ein.
    [two-against-two] Halte die weißen Damen am Rand, und such einen Weg, beide zu schlagen oder eine einzusperren.
    [race] Zähl die Schritte. Hol dir zuerst eine Dame, und halte die weißen Steine auf.
    [first-position] Dräng die weiße Dame aus ihrer Ecke. Dann muss der weiße Stein vorrücken und steht ihr im Weg.
    [three-kings] Stell deine Damen in eine Reihe und erzwinge einen Abtausch. Dann hast du zwei Damen gegen eine.
    [extra-man] Führe deinen Stein hinter deinen Damen zur letzten Reihe. Tausche nur ab, wenn du danach noch gewinnst.
    [third-position] Die weißen Damen halten deinen Stein auf. Vertreib sie, bevor er zieht, und sei vorsichtig beim Abtauschen.
}
# Dative, after "in".
practice-moves = { $count ->
    [one] **{ $count } Zug**
   *[other] **{ $count } Zügen**
}
practice-task = 🎯 Du kannst in { practice-moves } gewinnen, egal wie gut ich mich verteidige.
practice-winning = ✅ Du kannst immer noch gewinnen, von hier aus in { practice-moves }.
practice-drawn = ❌ **Der Sieg ist weg:** Jetzt kann ich ein Remis erreichen. Tippe auf **Zug zurück**, bis du wieder gewinnen kannst.
practice-lost = ❌ **Der Sieg ist weg,** und jetzt kann ich gewinnen. Tippe auf **Zug zurück**, bis du wieder gewinnen kannst.
terms-practice = Übung: { practice-theme }
button-next-ending = Nächstes Endspiel
problem-unknown-ending = Dieses Endspiel habe ich nicht. Wähle { $themes }.


## The automatic level

name-bot-auto = kingme (Auto)
auto-level = ⚖️ Passend zu deiner Übungswertung spiele ich diese Partie auf der Stufe **{ level }**.
auto-between = ⚖️ Passend zu deiner Übungswertung spiele ich diese Partie zwischen den Stufen **{ $weaker }** und **{ $stronger }**.
practice-rating-change = 📈 Übungswertung: { $before } → **{ $after }** ({ $change })
button-next-level = Nächste Stufe
stats-practice = - Übungswertung: **{ $rating }**, etwa so stark wie meine Stufe „{ level }“
stats-practice-line = { game-short } (Bot)


## Puzzles that fit

puzzle-theme = { $theme ->
   *[two-for-one] zwei für einen
    [three-for-two] drei für zwei
    [big-jump] großer Schlag
    [sacrifice] Opfer
    [in-and-out] rein und raus
    [crowning] Weg zur Dame
    [king-jump] Schlag mit der Dame
    [endgame] Endspiel
    [fewest-moves] kürzester Weg
    [long-hop] langer Sprung
    [make-room] Platz machen
    [step-back] Schritt zurück
}
puzzle-game = { $kind ->
   *[checkers] Dame
    [chinese-checkers] Sternhalma
}
puzzle-themes = -# 🏷️ { $themes }
puzzle-rating = -# Dieses Rätsel hat die Wertung { $rating }. Deine liegt bei { $own }.
puzzle-rating-change = 📈 Rätselwertung: { $before } → **{ $after }** ({ $change })
puzzle-refuted = ❌ Auf **{ $tried }** antwortet { side } mit **{ $answer }**, und der Sieg ist weg.
puzzle-retry = Probier lieber einen anderen Zug. **Neuer Versuch** stellt vorher das Brett zurück.
puzzle-no-streak = -# Du hast die Lösung gesehen, deshalb zählt dieses Rätsel nicht für deine Tage in Folge.
puzzle-fill = **Bring alle Figuren in { $count } Zügen in die obere Ecke.** Es gibt nur einen Weg. Tippe auf eine Figur und dann auf ein Loch.
puzzle-fill-right = { $count ->
    [one] ✅ Richtig! Du hast noch **{ $count } Zug**.
   *[other] ✅ Richtig! Du hast noch **{ $count } Züge**.
}
puzzle-slower = { $count ->
    [one] ❌ Nach **{ $tried }** brauchst du noch { $count } Zug, also { $extra } zu viel.
   *[other] ❌ Nach **{ $tried }** brauchst du noch { $count } Züge, also { $extra } zu viel.
}
puzzle-filled = 🎉 **Gelöst!** Nach { $moves } sind alle Figuren im Ziel.
button-puzzle-again = Neuer Versuch
button-next-puzzle = Nächstes Rätsel
button-other-puzzle = { puzzle-game }-Rätsel
problem-theme-of-other-game = Dieses Thema gehört zum anderen Spiel: { puzzle-game }. Lass `spiel` weg, oder wähle ein anderes Thema.
stats-puzzle-rating = { $count ->
    [one] **{ puzzle-game }-Rätsel**: Wertung **{ $rating }** nach { $count } Rätsel
   *[other] **{ puzzle-game }-Rätsel**: Wertung **{ $rating }** nach { $count } Rätseln
}


## Ratings and lists of games

leaderboard = ### Rangliste für { game-title }
leaderboard-month = ### Rangliste für { game-title }: dieser Monat
leaderboard-variants = -# Jede Dame-Variante hat eigene Wertungen. `/leaderboard variant` zeigt eine andere.
leaderboard-unqualified = -# Diese Spieler brauchen für eine Medaille noch mehr Partien:
leaderboard-medals = -# Für eine Medaille brauchst du { $games } gewertete Partien gegen mindestens { $people } verschiedene Leute.
leaderboard-month-rule = -# Hier beginnen alle jeden Monat bei 1500, und nur die Partien dieses Monats zählen.
leaderboard-month-empty = In diesem Monat hat hier noch niemand eine gewertete Partie gespielt. Fordere jemanden mit { game-command } heraus!
button-this-month = Dieser Monat
button-all-time = Gesamt
leaderboard-games = { $count ->
    [one] { $count } Partie
   *[other] { $count } Partien
}
leaderboard-empty = Hier hat noch niemand eine gewertete Partie gespielt. Fordere jemanden mit { game-command } heraus!
leaderboard-players = { $count ->
    [one] -# { $count } Person. Eine Wertung mit ? ist nur geschätzt: Es fehlen noch Partien.
   *[other] -# { $count } Personen. Eine Wertung mit ? ist nur geschätzt: Es fehlen noch Partien.
}

stats = ### Statistik für { $player }
stats-no-games = **{ game-title }**: hier noch keine Partien
stats-no-rating = **{ game-title }**: noch keine Wertung
stats-rating = **{ game-title }**: Wertung { $rating }
stats-results = { $company ->
   *[rated] - Gewertet: { stats-tally }
    [unrated] - Ungewertet: { stats-tally }
    [bots] - Gegen Bots: { stats-tally }
}
stats-tally = { $wins } gewonnen, { $draws } remis, { $losses } verloren
stats-head-to-head = - Partien gegen { $player }: **{ $score }** ({ stats-tally })
stats-tournaments = 🏆 **Gewonnene Turniere**: { $count }
stats-crowd = - Mit { $count } Spielern: { $places }
stats-place = { $count } × { place } Platz
stats-shared = { $count } × Remis
stats-streak = - Siege in Folge: zurzeit { $count }, der Rekord liegt bei { $best }
stats-best-bot = - Stärkster besiegter Bot: { level }
stats-puzzles = **Tagesrätsel**: zurzeit { days } in Folge, der Rekord liegt bei { $best }

games = { $count ->
    [1] ### Deine Partie
   *[other] ### Deine { $count } Partien
}
games-none = Du hast keine laufenden Partien. Starte eine mit { start-commands }.
games-your-move = 🟢 **Du bist am Zug**, die Zeit endet { $when }
games-challenge = 🟢 **Eine Herausforderung für dich**
games-invited = 🟢 **Du bist eingeladen**
games-bot-thinking = ⏳ Der Bot denkt nach
games-their-move = ⏳ Jemand anders ist am Zug, die Zeit endet { $when }
games-waiting = ⏳ Es fehlen noch Spieler
games-crowd = { $title } mit { $count } Spielern: { $link }
games-pair = { $title } mit { $player }: { $link }
games-alone = { $title }: { $link }
directory = Hier gibt es mehrere Partien. Welche meinst du?
directory-game = { game-title }: { $players }
directory-waiting = { game-title }, noch nicht begonnen: { $players }
games-unreadable = { $count ->
    [one] ⚠️ { $count } deiner Partien lässt sich gerade nicht lesen. Sie bleibt gespeichert, und der Betreiber dieses Bots weiß Bescheid.
   *[other] ⚠️ { $count } deiner Partien lassen sich gerade nicht lesen. Sie bleiben gespeichert, und der Betreiber dieses Bots weiß Bescheid.
}


## Settings and privacy

settings = ### Deine Einstellungen
settings-board-turns = Wenn zwei Leute spielen und du am Zug bist, **dreht sich** ein flaches Brett so, dass deine Seite unten ist. { settings-board-otherwise }
settings-board-fixed = Wenn zwei Leute spielen und du am Zug bist, **dreht sich das Brett nicht**. Bei Dame ist Weiß unten, und auf dem Stern ist Rot oben. { settings-board-otherwise }
settings-board-otherwise = Spielst du nur gegen Bots, bist du immer unten.
settings-pings = Du wirst **angepingt**, wenn dich jemand zum Spielen einlädt. Bist du gerade weg, bekommst du auch einen Ping, wenn du gegen einen Menschen am Zug bist oder diese Partie endet.
settings-no-pings = Du wirst **nie angepingt**. `/games` zeigt, was auf dich wartet.
settings-classic = Die Bilder haben die **klassischen** Farben.
settings-high-contrast = Die Bilder haben einen **hohen Kontrast**.
settings-scope = -# Diese Einstellungen gelten ab deinem nächsten Brett auf allen Servern. Ein gemeinsames Brett richtet sich danach, wer am Zug ist.
button-board-fixed = Brett nicht drehen
button-board-turns = Brett drehen
button-no-pings = Pings aus
button-pings = Pings an
button-high-contrast = Hoher Kontrast
button-classic = Klassische Farben

forget-question =
    Soll ich dich vergessen? **Das lässt sich nicht rückgängig machen.**
    - Du gibst deine laufenden Partien auf und steigst aus deinen Turnieren aus. Deine Herausforderungen werden abgesagt.
    - Deine Wertungen, Ergebnisse, Serien und Einstellungen werden auf allen Servern gelöscht.
    - Deine Gegner behalten ihre Partien. Statt deines Namens steht dort „{ name-anonymous }“.
    -# Nachrichten, die schon in Discord stehen, bleiben dort. Meine Sicherungskopien vergessen dich innerhalb einer Woche. Wenn du alles behalten willst, verwirf diese Nachricht.
button-forget-me = Ja, vergiss mich
forgotten = Ich habe dich vergessen. Wenn du wieder spielst, fängst du ganz neu an.


## Suggestions while a command is typed

suggest-nearer = { $count ->
    [one] { $move }  ({ $count } Schritt näher)
   *[other] { $move }  ({ $count } Schritte näher)
}
suggest-jump = { $move }  (schlägt { $count })
suggest-board = { $board }  ({ $shape ->
    [solid] räumlich
   *[flat] flach
}, { $holes } Löcher, { $most ->
    [2] 2 Spieler
   *[other] 2 bis { $most } Spieler
})
suggest-running = läuft
suggest-over = vorbei
suggest-versus = {" gegen "}


## Captions in pictures, which have little room

caption-goal = Ziel von { side }
caption-forward = Weg zum Ziel
caption-repeat = Doppelt gezeigt
caption-ratings-axis = Von der ersten bis zur neuesten Partie
caption-no-ratings = Noch keine gewertete Partie


## Pictures in words, for people who cannot see them

alt-checkers = Ein Brett für { game-title }, { side } ist unten.
alt-chinese = Sternhalma auf dem Brett „{ $board }“.
alt-turn = { side } ist am Zug.
alt-no-move = { side } kann nicht ziehen.
alt-over = Die Partie ist vorbei.
alt-men = { side } hat einfache Steine auf { $squares }.
alt-kings = { side } hat Damen auf { $squares }.
alt-last-move = Der letzte Zug war { $move }.
alt-taken = Er schlug { $pieces }.
alt-taken-man = einen Stein auf { $square }
alt-taken-king = eine Dame auf { $square }
alt-must-jump = { side } muss von { $squares } aus schlagen.
alt-arrows = Pfeile zeigen { $moves }.
alt-opening = Die beste Eröffnung ist { $moves }.
alt-picked = Die Figur auf { $peg } ist gewählt.
alt-reach = Sie kann { $holes } erreichen.
alt-pegs = { side } steht auf { $holes }.
alt-trails = { $count ->
    [1] Letzter Zug: { $moves }.
   *[other] Letzte Züge: { $moves }.
}
alt-trail = { side } { $move }
alt-goal = Das Ziel von { side } ist { $holes }.
alt-ratings = Ein Diagramm der Wertungen.
alt-rating = { $label }: { $now }.
alt-rating-line = { $label }: von { $first } auf { $now }, Bestwert { $best }.
alt-no-ratings = Noch keine gewerteten Partien.
alt-graph = Darunter ein Diagramm der Partie, mit einer Markierung nach Zug { $number }.
alt-mistakes = Fehler bei Zug { $numbers }.
alt-film = Die ganze Partie als Film: { $moves }


## Why a request is refused

problem-other-bot = Andere Bots können nicht mitspielen. Lass `gegner` weg, um gegen mich zu spielen.
problem-open-with-opponent = Mit `offen` dürfen alle gegen dich spielen, und mit `gegner` wählst du eine Person. Nimm nur eins von beiden.
problem-lobby-with-opponent = Bei mehr als zwei Spielern nennst du deine Freunde bei `einladen`, nicht bei `gegner`. Um alle Seiten auf einem Gerät zu spielen, wähle dich selbst als `gegner`.
problem-invite-with-others = `einladen` legt fest, wer mitspielen darf. Lass deshalb `gegner` und `offen` weg.
problem-invite-for-two = `einladen` geht erst ab einer `spielerzahl` von drei. Willst du gegen eine Person spielen, nenne sie als `gegner`.
problem-not-mentions = Bei `einladen` kannst du nur andere Menschen angeben, keine Bots, Rollen oder bloßen Namen. Schreib @ und wähle deine Freunde einzeln aus der Liste.
problem-too-many-guests = Du kannst bis zu { $count } Leute einladen.
problem-chinese-only = `brett` und `spielerzahl` gibt es nur bei Sternhalma.
problem-checkers-only = `variante` gibt es nur bei Dame, nicht bei Sternhalma.
problem-bad-fen = Diese Stellung kann ich nicht lesen: { $cause }. Eine FEN sieht so aus: `{ $fen }`. Eine andere Dame-Variante wählst du mit `variante`.
problem-over-already = In dieser Stellung kann die Seite, die anfängt, nicht ziehen. Die Partie wäre also schon vorbei.
problem-no-pieces = In dieser Stellung hat { side } keine Steine. Die Partie wäre also schon vorbei.
problem-unknown-board = Ein Brett mit diesem Namen gibt es nicht. Es gibt zum Beispiel { $boards }.
problem-bad-option = Dieser Wert geht bei `{ $option }` nicht. Wähle einen aus der Liste.
problem-forced-private = Discord zeigt meine Antworten hier nur dir, also würde das sonst niemand sehen. Bitte einen Moderator, mich zum Server hinzuzufügen oder externe Apps zu erlauben.
problem-nobody-else-here = Diese Unterhaltung kann sonst niemand sehen. Fordere andere auf einem Server oder in einem Gruppenchat heraus.
problem-seated =
    Du spielst hier schon eine Partie: { $link }
    Spiel sie erst zu Ende oder gib auf. Pro Kanal kannst du eine Partie spielen.
problem-channel-full = In diesem Kanal laufen schon { $count } Partien. Warte, bis eine endet, oder nimm einen Thread oder einen anderen Kanal.
problem-too-many-own-games = { $count ->
    [one] Du hast { $count } laufende Partie. Spiel sie erst zu Ende: `/games` zeigt sie dir.
   *[other] Du hast { $count } laufende Partien. Spiel erst eine zu Ende: `/games` zeigt sie dir.
}
problem-too-many-games = Mehr Partien schaffe ich gerade nicht. Bitte versuch es später noch einmal.
problem-already-watching = Hier spielen schon Bots: { $link }
problem-rematch-pending = Du hast schon um eine Revanche gebeten. Sie beginnt, sobald alle zugesagt haben.
problem-no-rematch = Eine Revanche gibt es nur für die Spieler dieser Partie. Starte deine eigene mit { start-commands }.
problem-no-rematch-paired = Bei einer Turnierpartie gibt es keine Revanche. Eine Freundschaftspartie startest du mit { start-commands }.
problem-rematch-gone = Eine Revanche geht nicht: Die Person, gegen die du gespielt hast, hat mich gebeten, sie zu vergessen. Starte eine neue Partie mit { start-commands }.
problem-no-game = Du hast in diesem Kanal keine Partie. Starte eine mit { start-commands }, oder schau bei `/games` nach.
problem-no-game-of = { $player } hat in diesem Kanal keine Partie.
problem-no-game-of-bot = In diesem Kanal spielt kein Bot.
problem-which-game = Hier gibt es mehrere Partien. Nenne bei `spieler` jemanden aus der Partie, die du meinst.
problem-nothing-finished = Hier wurde noch keine Partie gespielt. Starte eine mit { start-commands }.
problem-nothing-to-review = Hier ist noch keine Partie zu Ende gegangen. Für den Rückblick auf eine Partie von woanders gib ihre Mitschrift als `pdn` oder `datei` an.
problem-unknown-game = Diese Partie finde ich weder bei dir noch in diesem Kanal. Wähle eine aus der Liste.
problem-unreadable = Die Mitschrift dieser Partie lässt sich gerade nicht lesen. Sie bleibt gespeichert, und der Betreiber dieses Bots weiß Bescheid.
problem-answer-refused = Tut mir leid, Discord hat meine Antwort nicht angenommen. Der Betreiber dieses Bots weiß Bescheid. Wenn du gezogen hast, gilt dein Zug: `/board` zeigt deine Partie.
problem-unknown-button = Dieser Knopf wird nicht mehr benutzt. `/board` zeigt deine Partie.
problem-needs-server = Wertungen gehören zu einem Server. Frag mich also auf einem Server danach.
problem-not-a-person = Bots haben keine Wertung.
problem-still-running = Diese Partie läuft noch. Den Rückblick gibt es, sobald sie vorbei ist.
problem-own-running-game = Diese Züge stammen aus einer gewerteten Partie oder Turnierpartie, die du noch spielst. Den Rückblick gibt es, sobald sie vorbei ist.
problem-one-source = Gib nur eins davon an: `spiel`, `pdn`, `datei` oder `stellung`.
problem-too-large = Diese Datei ist größer als 1 MB. Schick eine kleinere.
problem-too-long = Diese Partie ist zu lang für einen Rückblick: Sie darf höchstens { $count } Züge haben.
problem-not-downloaded = Ich konnte die Datei nicht von Discord laden. Bitte versuch es noch einmal.
problem-not-text = Diese Datei enthält keinen Text, den ich lesen kann. Deshalb habe ich darin keine Damepartie gefunden. Wenn es eine Mitschrift ist, speichere sie als UTF-8.
problem-no-game-in-text = Darin habe ich keine Damepartie gefunden. Eine Mitschrift sieht so aus: `1. 11-15 23-19 2. 8-11`. Eine andere Dame-Variante wählst du mit `variante`.
problem-other-record = Darin habe ich keine Damepartie gefunden: { $cause }.
problem-bad-record = Diese Mitschrift lässt sich nicht nachspielen: { $cause }.
problem-review-expired = Diese Mitschrift habe ich vergessen. Schick sie noch einmal mit `/review`.
problem-replayed-just-now = Dieser Film wurde gerade eben schon gepostet.
problem-puzzle-gone = Dieses Rätsel wurde ersetzt. `/puzzle` zeigt das von heute.
problem-too-deep = Das würde zu lange dauern. Wähle auf diesem Brett 1 bis { $count } Züge.
problem-too-fast = Das ist zu viel auf einmal. Warte kurz und versuch es noch einmal.
problem-busy = Dafür habe ich gerade zu viel zu tun. Bitte versuch es gleich noch einmal.
problem-shutting-down = Ich starte gerade neu. Deine Partien gehen nicht verloren. Versuch es gleich noch einmal.
problem-store-down = Tut mir leid, ich komme gerade nicht an meinen Speicher. Deine Partien gehen nicht verloren, und ihre Uhren stehen still. Versuch es bald noch einmal.
problem-fault = Tut mir leid, bei mir ist etwas schiefgegangen. Bitte versuch es noch einmal.

refusal-no-longer-open = Diese Einladung gilt nicht mehr. Starte deine eigene Partie mit { start-commands }.
refusal-own-challenge = Das ist deine eigene Herausforderung. Warte auf eine Antwort, oder tippe auf „Absagen“.
refusal-not-challenged = Diese Herausforderung ist für jemand anderen. Starte deine eigene mit { start-commands }.
refusal-not-creator = Das darf nur, wer zur Partie eingeladen hat, also { $player }.
refusal-not-anonymous-creator = Das darf nur, wer zur Partie eingeladen hat.
refusal-already-joined = Du hast dort schon einen Platz.
refusal-not-joined = Du hast dort keinen Platz und kannst deshalb nicht aussteigen.
refusal-not-invited = Bei dieser Partie darf nur mitspielen, wer eingeladen ist. Starte deine eigene mit { start-commands }.
refusal-nobody-to-remove = Dort hat noch niemand sonst einen Platz.
refusal-others-seated =
    Willst du aussteigen? Du hast zu dieser Partie eingeladen, deshalb fällt sie dann für alle aus, die schon dabei sind.
    -# Wenn du bleiben willst, verwirf einfach diese Nachricht.
refusal-game-over = Diese Partie ist vorbei.
refusal-not-started = Diese Partie hat noch nicht begonnen.
refusal-not-playing = In dieser Partie spielst du nicht mit. Starte deine eigene mit { start-commands }.
refusal-not-your-turn = Du bist nicht dran: { $player } ist am Zug.
refusal-bots-turn = Du bist nicht dran: Der Bot denkt nach.
refusal-stale = Dieser Knopf gehört zu einer früheren Stellung, deshalb ist nichts passiert. `/board` zeigt, wie die Partie jetzt steht.
refusal-offer-gone = Dafür ist es zu spät. Die Anfrage wurde beantwortet oder zurückgezogen, oder die Partie ging weiter.
refusal-already-agreed = Du hast schon zugestimmt. Jetzt müssen die anderen antworten.
refusal-draw-too-soon = { $count ->
    [one] Dein letztes Angebot wurde abgelehnt. Mach noch { $count } Zug, dann darfst du wieder Remis anbieten.
   *[other] Dein letztes Angebot wurde abgelehnt. Mach noch { $count } Züge, dann darfst du wieder Remis anbieten.
}
refusal-undo-too-soon = { $count ->
    [one] Deine letzte Bitte wurde abgelehnt. Mach noch { $count } Zug, dann darfst du wieder fragen.
   *[other] Deine letzte Bitte wurde abgelehnt. Mach noch { $count } Züge, dann darfst du wieder fragen.
}
refusal-own-question = { $question ->
   *[draw] Dein { question } wartet noch auf eine Antwort. Du kannst es zurückziehen.
    [undo] Deine { question } wartet noch auf eine Antwort. Du kannst sie zurückziehen.
}
refusal-question-waiting = Eins nach dem anderen: Erst muss { question-definite } beantwortet werden.
refusal-not-asker = Nur wer gefragt hat, kann die Anfrage zurückziehen.
refusal-seat-gone = Es ist nichts passiert, weil du diese Seite nicht mehr spielst.
refusal-nothing-to-undo = Du hast keinen Zug, den du zurücknehmen könntest.
refusal-no-hints = In einer Turnierpartie gibt es keine Tipps. Wenn sie vorbei ist, kannst du dir den Rückblick ansehen.
refusal-no-takebacks = In einer Turnierpartie darf man keine Züge zurücknehmen.
refusal-not-dead = Die Partie ist weitergegangen und lässt sich deshalb nicht mehr ohne Ergebnis beenden.
refusal-not-moderator = Um Partien von anderen zu beenden, brauchst du die Berechtigung „Nachrichten verwalten“.
refusal-moderator-playing = In dieser Partie spielst du selbst mit, deshalb kannst du sie nicht beenden. Nimm `/draw` oder `/resign`.
refusal-not-starter = Die Partie stoppen darf nur, wer sie gestartet hat, oder ein Moderator.


## What is wrong with a move, a set-up or an opening
##
## A clause keeps its capital letter, as a whole sentence does after a colon in German.

move-game-over = Die Partie ist vorbei.
    .clause = Die Partie ist vorbei
move-other-game = Dieser Zug gehört zum anderen Spiel.
    .clause = Dieser Zug gehört zum anderen Spiel
move-not-squares = Ein Zug besteht aus den { $squares ->
   *[numbers] Nummern
    [letters] Namen
} seiner Felder, zum Beispiel { $step } oder { $jump }.
    .clause = Ein Zug besteht aus den { $squares ->
       *[numbers] Nummern
        [letters] Namen
    } seiner Felder, zum Beispiel { $step } oder { $jump }
move-no-such-square = Die Felder haben die Nummern 1 bis { $count }.
    .clause = Die Felder haben die Nummern 1 bis { $count }
move-no-such-lettered-square = Die Steine stehen nur auf den dunklen Feldern von a1 bis h8.
    .clause = Die Steine stehen nur auf den dunklen Feldern von a1 bis h8
move-no-piece = Auf { $square } steht kein Stein.
    .clause = Auf { $square } steht kein Stein
move-not-your-piece = Der Stein auf { $square } gehört { side }, aber { other-side } ist am Zug.
    .clause = Der Stein auf { $square } gehört { side }, aber { other-side } ist am Zug
move-must-jump = Du musst schlagen: { $moves }.
    .clause = Du musst schlagen: { $moves }
move-jump-goes-on = Du musst weiterschlagen: { $moves }.
    .clause = Du musst weiterschlagen: { $moves }
move-most-pieces = Du musst möglichst viele Steine schlagen: { $moves }.
    .clause = Du musst möglichst viele Steine schlagen: { $moves }
move-with-king = Eine Dame kann genauso viele schlagen, deshalb musst du mit der Dame schlagen: { $moves }.
    .clause = Eine Dame kann genauso viele schlagen, deshalb musst du mit der Dame schlagen: { $moves }
move-most-kings = Schlagen mehrere Züge gleich viele Steine, musst du möglichst viele Damen schlagen: { $moves }.
    .clause = Schlagen mehrere Züge gleich viele Steine, musst du möglichst viele Damen schlagen: { $moves }
move-king-soonest = Schlagen mehrere Züge gleich viele Steine und Damen, musst du so früh wie möglich eine Dame schlagen: { $moves }.
    .clause = Schlagen mehrere Züge gleich viele Steine und Damen, musst du so früh wie möglich eine Dame schlagen: { $moves }
move-man-takes-king = Ein einfacher Stein darf keine Dame schlagen.
    .clause = Ein einfacher Stein darf keine Dame schlagen
move-man-takes-king-must-jump = Ein einfacher Stein darf keine Dame schlagen, aber schlagen musst du: { $moves }.
    .clause = Ein einfacher Stein darf keine Dame schlagen, aber schlagen musst du: { $moves }
move-men-step-forward = Der Stein auf { $square } ist keine Dame und darf deshalb nur rückwärts ziehen, wenn er schlägt.
    .clause = Der Stein auf { $square } ist keine Dame und darf deshalb nur rückwärts ziehen, wenn er schlägt
move-men-go-forward = Der Stein auf { $square } ist keine Dame und darf deshalb nur vorwärts ziehen.
    .clause = Der Stein auf { $square } ist keine Dame und darf deshalb nur vorwärts ziehen
move-occupied = Auf { $square } steht schon ein Stein.
    .clause = Auf { $square } steht schon ein Stein
move-square-out-of-reach = Der Stein auf { $from } kommt nicht nach { $to }: Er zieht ein Feld schräg oder schlägt einen gegnerischen Stein.
    .clause = Der Stein auf { $from } kommt nicht nach { $to }: Er zieht ein Feld schräg oder schlägt einen gegnerischen Stein
move-square-out-of-flight = Der Stein auf { $from } kommt nicht nach { $to }: Ein einfacher Stein zieht ein Feld schräg, und eine Dame zieht schräg, so weit der Weg frei ist.
    .clause = Der Stein auf { $from } kommt nicht nach { $to }: Ein einfacher Stein zieht ein Feld schräg, und eine Dame zieht schräg, so weit der Weg frei ist
move-ambiguous = Damit können mehrere Züge gemeint sein: { $moves }.
    .clause = Damit können mehrere Züge gemeint sein: { $moves }
move-not-holes = Ein Zug besteht aus dem Loch der Figur und dem Loch, in das sie soll, zum Beispiel { $example }.
    .clause = Ein Zug besteht aus dem Loch der Figur und dem Loch, in das sie soll, zum Beispiel { $example }
move-no-such-hole = Auf diesem Brett gibt es kein Loch { $hole }.
    .clause = Auf diesem Brett gibt es kein Loch { $hole }
move-no-peg = Auf { $hole } steht keine Figur.
    .clause = Auf { $hole } steht keine Figur
move-not-your-peg = Die Figur auf { $hole } gehört jemand anderem.
    .clause = Die Figur auf { $hole } gehört jemand anderem
move-same-hole = Die Figur auf { $hole } muss in einem anderen Loch landen.
    .clause = Die Figur auf { $hole } muss in einem anderen Loch landen
move-blocked = Die Figur auf { $hole } kann nicht ziehen: Für sie ist kein Schritt und kein Sprung frei.
    .clause = Die Figur auf { $hole } kann nicht ziehen: Für sie ist kein Schritt und kein Sprung frei
move-taken = { $to } ist besetzt. Die Figur auf { $from } kann { $holes } erreichen.
    .clause = { $to } ist besetzt. Die Figur auf { $from } kann { $holes } erreichen
move-hole-out-of-reach = Von { $from } nach { $to } führt kein Schritt und keine Kette von Sprüngen. Die Figur kann { $holes } erreichen.
    .clause = Von { $from } nach { $to } führt kein Schritt und keine Kette von Sprüngen. Die Figur kann { $holes } erreichen
move-hop-taken = Die Figur kann nicht von { $from } nach { $to } springen, weil { $to } besetzt ist.
    .clause = Die Figur kann nicht von { $from } nach { $to } springen, weil { $to } besetzt ist
move-hop-is-step = Die Figur kann nicht von { $from } nach { $to } springen. Das ist ein Schritt, und ein Schritt ist schon ein ganzer Zug.
    .clause = Die Figur kann nicht von { $from } nach { $to } springen. Das ist ein Schritt, und ein Schritt ist schon ein ganzer Zug
move-hop-over-nothing = Die Figur kann nicht von { $from } nach { $to } springen, weil dazwischen keine Figur zum Überspringen steht.
    .clause = Die Figur kann nicht von { $from } nach { $to } springen, weil dazwischen keine Figur zum Überspringen steht
move-hop-not-in-line = Die Figur kommt nicht mit einem Sprung von { $from } nach { $to }. Nenne jedes Loch, in dem sie landet, oder nur das erste und das letzte.
    .clause = Die Figur kommt nicht mit einem Sprung von { $from } nach { $to }. Nenne jedes Loch, in dem sie landet, oder nur das erste und das letzte

setup-players = Dieses Brett ist für { $counts } Spieler.
    .clause = Dieses Brett ist für { $counts } Spieler
setup-players-elsewhere = Dieses Brett ist für { $counts } Spieler. Wähle für { $count } Spieler das Brett { $boards }.
    .clause = Dieses Brett ist für { $counts } Spieler. Wähle für { $count } Spieler das Brett { $boards }
setup-pegs-need-two = Die Zahl der Figuren lässt sich nur bei einer Partie zu zweit ändern.
    .clause = Die Zahl der Figuren lässt sich nur bei einer Partie zu zweit ändern
setup-pegs = Auf diesem Brett kann jede Seite 1 bis { $count } Figuren haben.
    .clause = Auf diesem Brett kann jede Seite 1 bis { $count } Figuren haben
setup-homes-overlap = Mit je { $count } Figuren würden sich die beiden Startbereiche auf diesem Brett überschneiden.
    .clause = Mit je { $count } Figuren würden sich die beiden Startbereiche auf diesem Brett überschneiden

opening-no-moves = Eine Eröffnung hat mindestens 1 Zug.
    .clause = Eine Eröffnung hat mindestens 1 Zug
opening-too-deep = Das würde zu lange dauern: Auf diesem Brett gehen höchstens { $count } Züge.
    .clause = Das würde zu lange dauern: Auf diesem Brett gehen höchstens { $count } Züge
opening-blocked = Auf diesem Brett kann die erste Seite erst ziehen, wenn eine andere gezogen hat.
    .clause = Auf diesem Brett kann die erste Seite erst ziehen, wenn eine andere gezogen hat
opening-stopped = Die Suche wurde gestoppt.
    .clause = Die Suche wurde gestoppt


## What is wrong with a FEN or a record. These are only ever said after a colon.

fen-too-long = Eine FEN hat höchstens { $count } Zeichen
fen-turn = Eine FEN beginnt mit der Seite, die am Zug ist, also B für { side } oder W für Weiß, wie in { $fen }
fen-lists = Eine FEN hat eine Liste von Feldern nach W und eine nach B, wie in { $fen }
fen-item = In der FEN steht bei { side } etwas, das kein Feld ist. Felder für { game } sehen aus wie { $man }, oder wie { $king } bei einer Dame
fen-no-such-square = In der FEN steht bei { side } ein Feld, das es nicht gibt. { game } hat nur die Felder 1 bis { $count }
fen-no-such-lettered-square = In der FEN steht bei { side } ein falsches Feld. { game } spielt man nur auf den dunklen Feldern von a1 bis h8
fen-twice = In der FEN stehen zwei Steine auf Feld { $square }
fen-empty = Die FEN enthält keine Steine

record-move = Zug { $number } ({ $move }): { $cause }
record-first-move = { record-move }. Vielleicht ist das eine andere Dame-Variante. Dann gib sie mit an
record-variant = Das ist { $variant ->
    [chess] Schach
    [canadian] Kanadische Dame
    [czech] Tschechische Dame
    [turkish] Türkische Dame
    [thai] Thailändische Dame
    [frisian] Friesische Dame
    [frysk] Frysk!
    [spantsiretti] Spantsiretti-Dame
    [antidraughts] Antidame
    [breakthrough] Durchbruch-Dame
    [armenian] Armenische Dame
    [bashni] Baschni
    [dameo] Dameo
    [giveaway] Schlagdame
    [lasca] Laska
    [suicide] Verlierdame
   *[unknown] eine andere Dame-Variante
}, und das spielt kingme nicht
record-set-up = Die Aufstellung stimmt nicht: { $cause }
record-not-a-number = Die Angabe { $tag } ist keine Zahl
record-unknown-finish = Die Angabe Finish muss "one" oder "most" lauten
record-unknown-board = Die Partie wurde auf dem Brett „{ $board }“ gespielt, das ich hier nicht kenne
record-changed-board = Die Partie wurde auf einer anderen Version des Bretts „{ $board }“ gespielt, die ich hier nicht kenne
record-layout = Zug { $number }: { $flaw }
record-header = Schon vor dem ersten Zug stimmt etwas nicht. { $flaw }
flaw-open-comment = Ein Kommentar wird nie geschlossen
flaw-open-variation = Eine Nebenvariante wird nie geschlossen
flaw-open-tag = Eine Angabe in eckigen Klammern ist nach { $count } Bytes noch nicht geschlossen
flaw-new-set-up = Die Steine werden zwischen den Zügen neu aufgestellt, und dem kann kingme nicht folgen
flaw-too-deep = Nebenvarianten sind mehr als { $count } Ebenen tief verschachtelt
flaw-too-many-tags = Es gibt mehr als { $count } Angaben in eckigen Klammern
flaw-too-long = Die Partie ist länger als { $count } Züge
flaw-too-many-readings = Die bisherigen Schlagzüge lassen sich auf mehr als { $count } Arten lesen. Gib jeweils den ganzen Weg an


## A server's set-up

setup = ### Die Einrichtung dieses Servers
setup-off = { $setting ->
   *[channel] ⚪ `kanal` ist aus: Partien können in jedem Kanal beginnen.
    [threads] ⚪ `threads` ist aus: Partien werden direkt im Kanal gespielt.
    [puzzle] ⚪ `rätsel` ist aus: Ich poste kein Tagesrätsel.
    [champion] ⚪ `champion` ist aus: Wer ein Turnier gewinnt, bekommt keine Rolle.
    [variant] ⚪ `variante` ist aus: Mit „Dame“ ist Amerikanische Dame gemeint.
}
setup-channel = 🟢 `kanal`: Partien beginnen nur in { $channel } und den Threads dort.
setup-threads = 🟢 `threads`: Jede Partie zwischen Menschen bekommt einen eigenen Thread.
setup-puzzle = 🟢 `rätsel`: Ich poste jeden Tag ein Rätsel in { $channel }.
setup-champion = 🟢 `champion`: Wer ein wöchentliches oder monatliches Turnier gewinnt, bekommt die Rolle { $role }.
setup-variant = 🟢 `variante`: Mit „Dame“ ist { game } gemeint, wenn niemand etwas anderes wählt.
setup-how = -# Um etwas zu ändern, gib die Option bei `/setup` an. Um etwas auszuschalten, wähle es bei `ausschalten`.
setup-unchecked = ⚠️ Ich konnte meine Berechtigungen gerade nicht abfragen. Führe `/setup` noch einmal aus, um sie zu prüfen.
setup-channel-gone = Diesen Kanal gibt es nicht mehr, deshalb bewirkt das nichts. Wähle einen anderen.
setup-lacks-in = Bitte erlaube mir { $permissions } in { $channel }, sonst funktioniert das nicht.
setup-lacks = Bitte erlaube mir { $permissions }, sonst funktioniert das nicht.
setup-permission = { $permission ->
   *[view-channel] **Kanal ansehen**
    [send-messages] **Nachrichten senden**
    [attach-files] **Dateien anhängen**
    [create-threads] **Öffentliche Threads erstellen**
    [send-in-threads] **Nachrichten in Threads senden**
    [manage-roles] **Rollen verwalten**
}
role-gone = Diese Rolle gibt es nicht mehr.
role-powerful = Diese Rolle hat Berechtigungen, und die darf niemand gewinnen. Schalte sie alle aus, oder nimm eine neue Rolle ohne Berechtigungen.
role-powerful-in = Diese Rolle hat Berechtigungen in { $channel }, und die darf niemand gewinnen. Entferne die Rolle aus der Liste des Kanals, oder nimm eine neue Rolle.
role-not-given = Diese Rolle kann man keiner einzelnen Person geben. Erstelle eine neue Rolle ohne Berechtigungen.
role-too-high = Diese Rolle steht über meiner, deshalb kann ich sie nicht vergeben. Zieh sie in der Rollenliste des Servers unter meine.
problem-bad-role = { $fault } Es wurde nichts geändert.
problem-role-unchecked = Ich konnte diese Rolle nicht abfragen, deshalb wurde nichts geändert. Prüfe, ob ich auf diesem Server bin, und versuch es noch einmal.
problem-not-manager = Das darf nur, wer die Berechtigung „Server verwalten“ hat.
problem-only-in-servers = Das geht nur auf einem Server.
problem-set-and-cleared = Ich soll `{ $option }` zugleich einstellen und ausschalten. Wähle eins von beiden.
problem-games-channel = Auf diesem Server beginnen Partien in { $channel }. Wir sehen uns dort!

thread-name = { game-title }: { $players }
thread-name-round = Runde { $round }: { $players }
thread-playing = 🧵 { $players } spielen gerade. Öffne unten den Thread, um das Brett zu sehen.
thread-played =
    🧵 { $players } haben unten im Thread gespielt.
    { $result }
thread-moved = Diese Partie wird in { $thread } gespielt.
thread-plea = ⚠️ Ich kann für die Partien dieser Runde keine Threads erstellen. Bitte gib mir hier die Berechtigung **Öffentliche Threads erstellen**. Bis dahin läuft keine Uhr.

puzzle-post = Tippe auf **Lösen**, um es zu versuchen. Nur du siehst deine Züge.
puzzle-solvers = 🏅 Wer das Rätsel von gestern gelöst hat: { $players }.
button-solve = Lösen

everyones-games = ### Partien auf diesem Server
everyones-games-none = Hier spielt gerade niemand. Mit `/checkers open:True` fragst du, wer Lust hat.
everyones-games-open = 🟢 **Du kannst mitspielen** · { $game }: { $link }
everyones-games-running = 👀 { $game }: { $link }
everyones-games-partial = -# Ich konnte nicht feststellen, welche anderen Kanäle du sehen darfst. Deshalb fehlen die Partien von dort.

help-tournaments =
    ### Ein Verein, 1 von 2: Turniere
    - `/tournament` eröffnet ein Turnier in diesem Kanal. Tippe auf **Mitspielen**, um dabei zu sein. Wer es eröffnet hat, tippt auf **Starten**, außer es beginnt zu einer festen Zeit.
    - Ich teile in jeder Runde die Gegner ein und pinge dich im Thread deiner Partie an. Es gibt keine Tipps, und du kannst keine Züge zurücknehmen.
    - Ein Sieg bringt 1 Punkt und ein Remis ½. Bleibt kein Gegner für dich übrig, bekommst du einen Punkt geschenkt.
    - Im **Schweizer System** triffst du auf Leute mit ähnlich vielen Punkten. Im **Rundenturnier** spielst du gegen alle. Im **K.-o.-System** scheidet aus, wer verliert.
    - Wenn du gar nicht ziehst, verlierst du die Partie. Beim zweiten Mal scheidest du aus. Auch mit **Aussteigen** verlässt du das Turnier.
    - **Tabelle** zeigt die Punkte, und mit **Export** bekommst du alle Partien.
    - Für eine einzelne Partie probier `/checkers open:True` oder `/games everyone:True`.
help-setup =
    ### Ein Verein, 2 von 2: einen Server einrichten
    Wer die Berechtigung „Server verwalten“ hat, kann `/setup` benutzen. Es zeigt diese Optionen und welche Berechtigungen ich dafür brauche:
    - `kanal` hält alle Partien in einem Kanal.
    - `threads` gibt jeder Partie einen Thread, damit eine Person mehrere spielen kann.
    - `rätsel` postet jeden Tag ein Rätsel.
    - `champion` ist eine Rolle für den Sieg in einem Turnier, das sich wiederholt: `/tournament repeat:weekly`.
    - `variante` legt fest, welche Dame-Variante gespielt wird, wenn niemand eine andere wählt.
    - `sprache` legt die Sprache der Nachrichten fest, die alle sehen.
    - `ausschalten` schaltet eine Option wieder aus.


## Tournaments

tournament-nameless = Turnier: { game-title }
tournament-format = { $format ->
   *[swiss] Schweizer System
    [round-robin] Rundenturnier
    [knockout] K.-o.-System
}
tournament-explained = { $format ->
   *[swiss] In jeder Runde triffst du auf jemanden mit ähnlich vielen Punkten. Wer die meisten Punkte hat, gewinnt.
    [round-robin] Jeder spielt einmal gegen jeden. Wer die meisten Punkte hat, gewinnt.
    [knockout] Gewinnst du, kommst du in die nächste Runde. Verlierst du, scheidest du aus.
}
tournament-rounds = { $count ->
    [one] { $count } Runde
   *[other] bis zu { $count } Runden
}
tournament-repeats = { $repeat ->
   *[weekly] jede Woche
    [monthly] jeden Monat
}
tournament-starts = Tippe auf **Mitspielen**, um dabei zu sein. Es beginnt { $when }, am { $date }.
tournament-waits = Tippe auf **Mitspielen**, um dabei zu sein. Es beginnt, wenn { $creator } auf **Starten** tippt.
tournament-waits-for-moderator = Tippe auf **Mitspielen**, um dabei zu sein. Es beginnt, wenn ein Moderator auf **Starten** tippt.
tournament-entrants = { $count ->
    [0] Noch ist niemand dabei. Es gibt { $most } Plätze.
   *[other] **Spieler ({ $count } von { $most }):** { $players }
}
tournament-round = **Runde { $round } von { $rounds }.** { $count ->
    [one] Es läuft eine Partie, in einem eigenen Thread.
   *[other] Es laufen { $count } Partien, jede in einem eigenen Thread.
}
tournament-find-game = -# Deine Partie findest du über meinen Ping oder mit `/games`.
tournament-game = { $first } spielt gegen { $second }
tournament-more-games = { $count ->
    [one] Es gibt noch eine weitere Partie.
   *[other] Es gibt noch { $count } weitere Partien.
}
tournament-byes = { $count ->
    [one] { $players } hat in dieser Runde spielfrei und bekommt einen Punkt geschenkt.
   *[other] { $players } haben in dieser Runde spielfrei und bekommen je einen Punkt geschenkt.
}
tournament-won = { $winner } hat das Turnier gewonnen!
tournament-picture = -# Das Bild zeigt statt der Namen die Plätze. Unter **Tabelle** siehst du, wer wer ist.
tournament-no-winner = Es ist ohne Sieger zu Ende gegangen, weil zu viele ausgestiegen sind.
tournament-cancelled = Das Turnier wurde abgesagt.
tournament-too-few = Das Turnier ist ausgefallen, weil weniger als zwei Leute mitspielen wollten.
tournament-lapsed = Das Turnier wurde geschlossen, weil niemand es gestartet hat.
tournament-one-at-a-time = In diesem Kanal gibt es schon ein Turnier. Ein neues kannst du danach oder in einem anderen Kanal eröffnen.
tournament-withdrawn = Du bist aus dem Turnier ausgestiegen und bekommst keine Partien mehr.
tournament-withdrawn-playing = Du bist aus dem Turnier ausgestiegen und bekommst keine Partien mehr. Deine laufende Partie zählt noch: Bitte spiel sie zu Ende oder gib auf.
tournament-cancel-question =
    Willst du dieses Turnier absagen? Die laufenden Partien enden dann ohne Ergebnis, und niemand gewinnt es. Falls es sich wiederholt, hört auch das auf.
    -# Wenn es weitergehen soll, verwirf einfach diese Nachricht.
tournament-export = { $count ->
    [0] Bei **{ $title }** gibt es noch keine Partien.
    [one] Die einzige Partie von **{ $title }**.
   *[other] Alle { $count } Partien von **{ $title }**.
}
tournament-export-lacks = { $count ->
    [one] Eine weitere Partie lässt sich nicht lesen und fehlt deshalb.
   *[other] { $count } weitere Partien lassen sich nicht lesen und fehlen deshalb.
}
button-yes-cancel = Ja, absagen
button-standings = Tabelle
button-export = Export

standings = Die Tabelle in Runde { $round } von { $rounds }.
standings-final = Die Abschlusstabelle.
standings-cancelled = Die Tabelle bei der Absage in Runde { $round }.
standings-tie-breaks = Gleich viele Punkte? Dann entscheiden die Zahlen in Klammern. Die erste zählt die Punkte deiner Gegner zusammen (Buchholz). Die zweite zählt die Punkte der Gegner zusammen, die du besiegt hast, und bei einem Remis die Hälfte (Sonneborn-Berger).
standings-withdrawn = { $line } · ausgestiegen

tournament-needs-channel = Ein Turnier braucht einen Textkanal auf einem Server, in dem jede Partie einen eigenen Thread haben kann. Benutze `/tournament` dort.
tournament-needs-threads = Jede Turnierpartie hat einen eigenen Thread. Deshalb brauche ich hier die Berechtigungen **Öffentliche Threads erstellen** und **Nachrichten in Threads senden**. Bitte einen Moderator, sie mir zu geben.
tournament-needs-manager = Für ein Turnier, das sich wiederholt, brauchst du die Berechtigung **Server verwalten**. Lass `wiederholen` weg, dann findet es einmal statt.
tournament-long-name = Der `name` eines Turniers darf bis zu { $most } Zeichen haben.
tournament-bad-rounds = `runden` muss eine Zahl von 1 bis { $most } sein.
tournament-swiss-only = `runden` gibt es nur im Schweizer System. Sonst entscheidet die Zahl der Spieler.
tournament-chinese-only = `brett` gibt es nur bei Sternhalma.
tournament-checkers-only = `regeln` gibt es nur bei Dame.
tournament-server-full = Dieser Server hat schon { $most } offene oder laufende Turniere, und mehr geht nicht. Versuch es wieder, wenn eins vorbei ist.
tournament-too-many = Mehr Turniere schaffe ich gerade nicht. Bitte versuch es später noch einmal.
tournament-started-already = Dieses Turnier hat schon begonnen.
tournament-over = Dieses Turnier ist vorbei. `/tournament` eröffnet ein neues.
tournament-joined-already = Du bist schon dabei. Ich pinge dich an, wenn deine erste Partie bereit ist.
tournament-not-joined = Du spielst in diesem Turnier nicht mit.
tournament-full = Dieses Turnier ist voll: Es hat Platz für { $most } Spieler.
tournament-needs-two = Ein Turnier braucht mindestens zwei Spieler. Wer dabei sein will, tippt auf **Mitspielen**.
tournament-not-creator = Das darf nur { $creator } oder jemand mit der Berechtigung **Nachrichten verwalten**.
tournament-not-moderator = Das darf nur jemand mit der Berechtigung **Nachrichten verwalten**.
tournament-withdrawn-already = Du bist aus diesem Turnier schon ausgestiegen.
tournament-nothing-to-leave = Du bekommst keine neuen Partien mehr und musst deshalb nicht aussteigen. Deinen Platz behältst du. Um eine laufende Partie aufzugeben, tippe in ihrem Thread auf **Aufgeben**.

caption-results = { tournament-format } · { $count } Spieler
caption-swiss = +2 ist ein Sieg gegen den Spieler auf Platz 2.
caption-round-robin = Jede Zeile zeigt die Punkte eines Spielers gegen die anderen.
caption-round-robin-byes = Jede Zeile ist ein Spieler. Eine spielfreie Runde bringt einen Punkt.
caption-bracket = Jede Zahl ist der Platz, den dieser Spieler am Ende erreicht hat.
caption-place = Platz
caption-round = Runde
caption-against = Gegen
caption-points = Punkte
caption-won = gewonnen
caption-drew = remis
caption-lost = verloren
caption-bye = spielfrei (ein Punkt)
alt-cross-table = Die Kreuztabelle des Turniers, mit einer Zeile für jeden Platz. Die Punkte vom ersten Platz abwärts: { $points }.
alt-bracket = Der Turnierbaum. Jede Zahl ist der Platz, den dieser Spieler am Ende erreicht hat.
alt-bracket-round = Nach Runde { $round } noch dabei: { $places }.


## The touch board. Apart from the answers to Open board, this is plain text.

touch-link-player =
    Hier ist dein eigenes Brett, auf dem du die Steine und Figuren verschieben kannst. Es ist dieselbe Partie, und die Knöpfe hier funktionieren weiter.
    -# Behalte den Link für dich: Wer ihn hat, kann für dich spielen. Tippst du noch einmal auf „Brett öffnen“, bekommst du einen neuen Link, und dieser gilt nicht mehr.
touch-link-onlooker = Auf diesem Brett kannst du bei der Partie zuschauen, während sie läuft.
touch-off = Das Touch-Brett wurde ausgeschaltet. Du kannst mit den Knöpfen weiterspielen.
button-touch-play = Am Brett spielen
button-touch-watch = Am Brett zuschauen

touch-get-link = Für einen neuen Link tippe im Chat unter der Partie auf „Brett öffnen“.
touch-no-token = Dieser Adresse fehlt der letzte Teil, deshalb öffnet sie keine Partie. { touch-get-link }
touch-unknown = Dieser Link ist unvollständig oder gilt nicht mehr. { touch-get-link }
touch-replaced = Du hast diese Partie noch einmal geöffnet, deshalb gilt dieser Link nicht mehr. Nimm den neuesten.
touch-forgotten = Du hast kingme gebeten, dich zu vergessen. Deshalb gilt dieser Link nicht mehr.
touch-erased = Die Partien dieses Servers wurden gelöscht, deshalb gilt dieser Link nicht mehr.
touch-expired = Diese Partie ist seit mehr als einem Tag vorbei, deshalb gilt dieser Link nicht mehr.
touch-elsewhere = Diese Partie ist nicht mehr unter dieser Adresse zu finden. { touch-get-link }
touch-unavailable = kingme kann diese Partie gerade nicht lesen und versucht es noch einmal…
touch-too-many-own = Du hast zu viele Bretter offen. Schließ eins, dann öffnet sich dieses.
touch-too-many = Gerade sind zu viele Bretter offen. Neuer Versuch läuft… Inzwischen kannst du im Chat spielen.

touch-man = { side-masculine } Stein
touch-king = { side-feminine } Dame
touch-peg = { side-feminine } Figur

touch-bot = { side } (Bot)
touch-turn = { side } ist am Zug
touch-turn-jump = { side } muss schlagen
touch-turn-bot = { side } denkt nach…
touch-your-move = Du bist am Zug
touch-your-jump = Du bist am Zug und musst schlagen
touch-place-left = { place } Platz, { departure }
touch-refused = { $question ->
   *[draw] Das Remis wurde abgelehnt.
    [undo] Die Rücknahme wurde abgelehnt.
}
touch-rematch-offered = { $player } möchte eine Revanche!
touch-rematch-off = Die Revanche fällt aus.
touch-rematch-begun = Die Revanche hat begonnen. Tippe im Chat darunter auf „Brett öffnen“, um sie zu sehen.


## The touch board's own words. The page fills in each value by itself, so these have no selectors.

page-connecting = Verbindung wird aufgebaut…
page-needs-script = Dieses Brett braucht JavaScript.
page-reconnecting = Die Verbindung ist weg. Neuer Versuch läuft…
page-flip = Umdrehen
page-sound = Ton
page-cancel = Abbrechen
page-board = Brett
page-moves = Züge
page-no-moves = Noch keine Züge
page-first = Anfangsstellung
page-previous = Voriger Zug
page-next = Nächster Zug
page-latest = Neuester Zug
page-looking-back = Das ist eine frühere Stellung.
page-back-to-game = Zurück zur Partie
page-which-way = Auf welchem Weg willst du schlagen?
page-many-ways = Auf welchem Weg? Tippe auf einen Stein, den du schlagen willst, oder wähle hier einen Zug.
page-queued = Dein nächster Zug ist vorgemerkt: von { $from } nach { $to }.
page-queue-dropped = Dein vorgemerkter Zug ist nicht mehr möglich.
page-stuck = Von hier aus ist kein Zug möglich.
page-must-jump = Du musst schlagen, und zwar mit einem eingekreisten Stein.
page-turn-help = Wische, um das Brett zu drehen. Zoome mit zwei Fingern oder dem Mausrad.
page-keys = Mit den Pfeiltasten gehst du über das Brett, mit der Tabulatortaste durch deine Möglichkeiten. Die Eingabetaste wählt einen Stein oder eine Figur und zieht damit. Escape hebt die Wahl auf.
page-empty = { $place }, leer
page-holds = { $place }, { $piece }
page-target = { $place }, hierher ziehen
page-picked = Du hast { $place } gewählt. Von dort geht es nach { $targets }.
page-days = { $days } T. { $hours } Std.
page-hours = { $hours } Std. { $minutes } Min.


## Help

help-topic = { $topic ->
   *[commands] Befehle
    [checkers] Dame
    [variants] Dame-Varianten
    [chinese-checkers] Sternhalma
    [boards] Bretter
    [draws] Remis und Uhren
    [ratings] Wertungen
    [club] Turniere
    [privacy] Datenschutz
}
button-play-beginner = Gegen den Anfänger-Bot

help-commands = ### Dame und Sternhalma, gleich hier
help-start = **Starten**
help-play = **Spielen**
help-more = **Mehr**
help-lessons = Ist ein Spiel neu für dich? Tippe unten auf seinen Namen.

help-variants =
    ### Die Dame-Varianten
    { $lines }
    Wähle eine mit `/checkers variant`, oder tippe auf ihren Namen, um sie zu lernen.
help-variant = - **{ game-title }**: { variant-rules }.

lesson-heading = ### { game-title }, { $page } von { $pages }: { $part ->
   *[moving] Ziehen
    [jumping] Schlagen
    [safe-kings] Steine und Damen
    [most-pieces] Möglichst viel schlagen
    [equal-jumps] Gleich große Schläge
    [crowning] Die letzte Reihe
    [kings] Damen
    [king-jumps] Wie Damen schlagen
}
lesson-moving =
    Du gewinnst, wenn du alle Steine der anderen Seite schlägst oder blockierst. { side } fängt an.
    Ein **einfacher Stein** zieht **ein Feld schräg nach vorn**, auf ein leeres { $shade ->
       *[dark] dunkles
        [light] helles
    } Feld.
    { $squares ->
       *[numbers] Die Felder sind nummeriert
        [letters] Jedes Feld hat einen Buchstaben und eine Zahl
    }, und jeder Zug hat einen Knopf: `{ $move }` zieht den Stein von { $from } nach { $to }.
lesson-jumps-forward =
    Du schlägst einen Stein, indem du **über ihn springst**, auf das leere Feld direkt dahinter. Ein einfacher Stein schlägt nur vorwärts.
    { $duty } Kann derselbe Stein noch einmal schlagen, muss er weitermachen: Hier schlägt `{ $move }` zwei Steine.
lesson-jumps-backwards =
    Du schlägst einen Stein, indem du **über ihn springst**, auf das leere Feld direkt dahinter. Ein einfacher Stein schlägt **vorwärts und rückwärts**.
    { $duty } Kann derselbe Stein noch einmal schlagen, muss er weitermachen: Hier schlägt `{ $move }` zwei Steine.
lesson-must-jump = **Wenn du schlagen kannst, musst du es tun.** Das heißt Schlagzwang.
lesson-must-jump-any = **Wenn du schlagen kannst, musst du es tun.** Das heißt Schlagzwang. Du darfst aber wählen, wie du schlägst.
lesson-may-jump = **Du musst nie schlagen** und wirst nicht bestraft, wenn du stattdessen einfach ziehst.
lesson-safe-kings =
    {"**"}Ein einfacher Stein darf keine Dame schlagen.** Das darf nur eine Dame.
    Hier kannst du also nur mit `{ $move }` schlagen, über den einfachen Stein.
lesson-most-pieces =
    Wenn du auf mehrere Arten schlagen kannst, **musst du möglichst viele Steine schlagen**. Eine Dame zählt als ein Stein.
    Hier könnte einer deiner Steine einen Stein schlagen, aber `{ $move }` schlägt zwei. Deshalb ist das dein einziger Zug.
lesson-with-king =
    Schlagen zwei Züge gleich viele Steine, **musst du mit einer Dame schlagen** statt mit einem einfachen Stein. Hier ist das `{ $move }`.
    Hast du dann noch die Wahl, schlag **möglichst viele Damen**. Hast du auch dann noch die Wahl, nimm den Zug, der **am frühesten** auf eine Dame trifft.
lesson-most-kings =
    Schlagen zwei Züge gleich viele Steine, **musst du möglichst viele Damen schlagen**.
    Hier könnten beide Steine je einen schlagen, aber `{ $move }` schlägt eine Dame. Deshalb ist das dein einziger Zug.
lesson-on-as-a-man =
    Ein Stein, dessen Zug auf der letzten Reihe **endet**, wird **gekrönt** und ist von da an eine Dame.
    Kann er von dort weiterschlagen, muss er das tun und **bleibt ein einfacher Stein**: Hier bringt `{ $move }` keine Krone.
lesson-on-as-a-king =
    Ein Stein, der die letzte Reihe erreicht, wird sofort zur Dame **gekrönt**.
    Kommt er beim Schlagen dorthin und könnte eine Dame weiterschlagen, muss er im selben Zug **als Dame weiterschlagen**: hier mit `{ $move }`.
lesson-crowning = { $crowning ->
   *[stops] Ein Stein, der die letzte Reihe erreicht, wird zur Dame **gekrönt**, und sein Zug endet dort.
    [told] Ein gekrönter Stein ist eine Dame.
}
lesson-short-kings =
    { lesson-crowning }
    Eine **Dame** zieht und schlägt vorwärts und rückwärts, aber auch sie zieht immer nur ein Feld weit.
    { lesson-ending }
lesson-flying-kings =
    { lesson-crowning }
    Eine **Dame zieht beliebig weit**: schräg vorwärts oder rückwärts, solange der Weg frei ist.
lesson-flying-jumps =
    Eine Dame schlägt einen Stein **aus jeder Entfernung** und landet auf irgendeinem leeren Feld dahinter. Kann sie von einem dieser Felder weiterschlagen, muss sie dort landen: hier mit `{ $move }`.
    Geschlagene Steine bleiben bis zum Ende deines Zuges im Weg, und keiner darf zweimal übersprungen werden.
    { lesson-ending }
lesson-ending = Wer nicht mehr ziehen kann, verliert. Kann keine Seite gewinnen, biete mit `/draw` Remis an, also ein Unentschieden. Ich sage immer Ja, wenn je { $count } Züge lang nur Damen gezogen haben und nichts geschlagen wurde.

help-chinese-race =
    ### Sternhalma, 1 von 3: das Rennen
    Bring deine Figuren hinüber! Schaff sie vor allen anderen in die **gegenüberliegende Spitze** des Sterns. Geschlagen wird nie.
    Wenn du dran bist, ziehst du eine Figur. Sie darf einen **Schritt** in jedes leere Loch neben sich machen.
    Dazu tippst du zweimal: erst auf das Loch der Figur, zum Beispiel `d1`, und dann auf das Loch, in das sie soll.
help-chinese-hops =
    ### Sternhalma, 2 von 3: Sprünge
    Statt einen Schritt zu machen, darf eine Figur über eine Nachbarfigur jeder Farbe **springen**, in das leere Loch direkt dahinter.
    In einem Zug darf sie **immer weiter springen**, dabei die Richtung wechseln und aufhören, wann sie will. Lass also Lücken zwischen deinen Figuren, als Leiter für die hinteren.
    Wenn du eine Figur wählst, wird jedes Loch markiert, das sie erreichen kann. Im Bild steht `L5` für `l5`.
help-chinese-finishing =
    ### Sternhalma, 3 von 3: ins Ziel kommen
    Bring **deine Figuren hinüber**, in die Spitze gegenüber von deinem Start. Das ist dein Ziel, und wer sein Ziel zuerst füllt, gewinnt.
    Stehen fremde Figuren im Weg? Du bist trotzdem fertig, wenn dein Ziel **voll ist und mehr als die Hälfte der Figuren darin dir gehört**.
    Bei drei oder mehr Spielern spielen die anderen um die nächsten Plätze weiter.
    Zu Hause zu bleiben und zu blockieren, hilft nicht. Kommt je 20 Züge lang niemand dem Ziel näher, endet die Partie. Dann gewinnt, wem die wenigsten Schritte fehlen.
    Ein Tipp: Lass keine Figur zurück. Wenn sie nichts zum Überspringen hat, muss sie weit laufen.
help-sphere =
    ### Bretter, 1 von 2: die Kugel
    `/chinese-checkers board:sphere` ist ein Rennen von Pol zu Pol, und jeder Weg um die Kugel ist erlaubt.
    Die Kugel zeigt, wo deine Figuren stehen. Du drehst sie mit Knöpfen wie **Nach links**. Die kleinen Pfeile zeigen den Weg zu deinem Ziel. Die Karte zeigt alle Löcher auf einmal. Ihre blassen Löcher sind Kopien von Löchern der anderen Hälfte.
    Die Löcher liegen in Ringen, und jeder Ring hat einen Buchstaben: `a` liegt am Pol von Rot. Ein paar Löcher haben nur fünf Nachbarn. Springst du über so eins, kannst du an zwei Stellen landen.
help-other-boards =
    ### Bretter, 2 von 2: die anderen
    - `stern` und `kleiner-stern` sind für 2, 3, 4 oder 6 Spieler.
    - `sechser-kugel` ist eine Kugel für genauso viele Spieler. Dein Ziel sind die Löcher in deiner Farbe auf der Rückseite.
    - `raute` ist der Stern ohne die seitlichen Spitzen, und auf `ring`, hier im Bild, geht es schnell.
    - `torus` ist ein Donut: Verlässt du die Karte auf einer Seite, kommst du auf der anderen wieder herein.
    Zu zweit könnt ihr die Zahl der `figuren` wählen. Der Betreiber dieses Bots kann weitere Bretter hinzufügen.
help-draws =
    ### Remis und Uhren
    - Ein Remis ist ein Unentschieden. Mit **Remis anbieten** fragst du die anderen. Sie können antworten, bis sie ziehen. Nach einem Nein musst du 5 Züge warten. Um dein Angebot zurückzuziehen, tippe noch einmal auf den Knopf.
    - Ich antworte auf ein Angebot sofort. Wenn ich glaube, dass ich gewinnen kann, sage ich Nein.
    - Bei Dame sage ich immer Ja, wenn dieselbe Stellung dreimal vorgekommen ist. Ich sage auch Ja, wenn je 40 Züge lang nur Damen gezogen haben und nichts geschlagen wurde. Wo Damen beliebig weit ziehen, sind es 15 bis 25 Züge.
    - Nach so vielen Damezügen kannst du über **Aufgeben** auch aussteigen, ohne dass jemand gewinnt oder verliert.
    - Mit `regeln:Turnier` dürfen auch Menschen so ein Remis nicht ablehnen. Amerikanische Dame beginnt dann mit drei ausgelosten Zügen.
    - Du hast für jeden Zug einen Tag, gegen mich eine Woche, außer du wählst eine andere `bedenkzeit`. Läuft deine Zeit ab, verlierst du. Solange ich offline bin, steht deine Uhr still.
    - Für eine schnelle Partie gibt es 15 oder 30 Sekunden pro Zug. Bei `3+2` hast du 3 Minuten für die ganze Partie und bekommst für jeden Zug 2 Sekunden dazu. `5+3` und `10+5` dauern länger. In einer schnellen Partie hast du eine Minute für deinen ersten Zug, und deine Uhr wartet, bis dein Brett angekommen ist.
    - Bist du gerade weg, pinge ich dich an, wenn du am Zug bist. Mit `/settings` schaltest du das aus.
help-ratings =
    ### Wertungen, Tipps und Rückblicke
    - Deine **Wertung** ist eine Zahl, die steigt, wenn du gewinnst, und sinkt, wenn du verlierst.
    - Eine Partie wird **gewertet**, wenn zwei Menschen sie auf einem Server aus der normalen Anfangsstellung spielen und beide 3 Züge machen. Nur zum Spaß spielst du mit `gewertet:False`.
    - Jeder Server hat eigene Wertungen für jedes Spiel und jede Dame-Variante. Sie beginnen bei 1500 und haben ein ?, bis du genug gespielt hast.
    - Dieselben zwei Leute können pro Tag drei gewertete Partien spielen. Turnierpartien zählen dabei nicht mit.
    - Für eine **Medaille** bei `/leaderboard` brauchst du fünf gewertete Partien gegen mindestens zwei Leute. Die Liste **Dieser Monat** beginnt jeden Monat neu.
    - Partien gegen mich ändern deine **Übungswertung**, außer du holst dir einen Tipp oder nimmst einen Zug zurück. Mit `stufe:Auto` passe ich mich ihr an, sodass du etwa die Hälfte unserer Partien gewinnst.
    - `/stats player` zeigt, wie jemand bisher gegen dich gespielt hat.
    - `/hint` zeigt dir meinen Zug, und dein Gegner erfährt davon. Die Partie wird dann nur gewertet, wenn du verlierst.
    - `/undo` nimmt deinen letzten Zug zurück. Ich erlaube das immer. Ein Mensch kann Nein sagen. Sagt er Ja, ist die Partie ungewertet.
    - **Rückblick** führt Zug für Zug durch eine beendete Partie und markiert die Fehler. `/review` liest auch PDN-Mitschriften von woanders.
    - **Film** postet die Partie als Animation.
help-privacy =
    ### Datenschutz
    Ich kann deine Nachrichten nicht lesen: Ich sehe nur die Befehle und Knöpfe, die du benutzt.
    Zusammen mit deiner Discord-ID und deinem Namen speichere ich:
    - die Partien, die du spielst oder zu denen du herausgefordert wirst, und deine Turniere
    - deine Wertungen und Ergebnisse und deinen Punktestand gegen jeden Gegner
    - die Rätsel, die du versucht hast, deine Rätselwertungen und deine Tage in Folge
    - deine Einstellungen und ob du das Tagesrätsel eines Servers gelöst hast oder dort Champion bist
    Außerdem speichere ich jeden Link, den du über **Brett öffnen** bekommst, bis einen Tag nach der Partie. Behalte ihn für dich: Wer ihn hat, kann für dich spielen.
    `/forget-me` löscht das alles sofort, und meine Sicherungskopien vergessen dich innerhalb einer Woche.
    Wenn du ein Problem melden willst, wende dich an den Betreiber dieses Bots. Wie das geht, steht im Profil des Bots.


## Commands

option-opponent = Wen du herausforderst. Ohne Angabe spielt der Bot; wähle dich selbst, um alle Seiten zu spielen
option-level = Wie gut der Bot spielt (Standard: Mittel)
option-first = Wer anfängt (Standard: gegen den Bot du, gegen einen Menschen entscheidet ein Münzwurf)
option-clock = Zeit für die Partie oder für jeden Zug (Standard: 1 Tag pro Zug, gegen den Bot 7 Tage)
option-variant = Welche Dame-Variante (Standard: Amerikanisch, falls dieser Server keine andere gewählt hat)
option-open = Alle hier dürfen die Herausforderung annehmen
option-rated = Mit False spielst du nur zum Spaß, und die Wertungen ändern sich nicht
option-players = Wie viele mitspielen (Standard: 2)
option-board = Das Brett: stern (Standard), kugel, ring und mehr
option-game-id = Welche Partie (Standard: deine letzte hier)
option-game-kind = Welches Spiel (Standard: Dame)
shared-choices = { $choice ->
    [game-checkers] Dame
    [game-chinese-checkers] Sternhalma
    [variant-american] Amerikanisch (Englische Dame)
    [variant-free-jump] Ohne Schlagzwang: wie Amerikanisch, aber du musst nie schlagen
    [variant-international] International: 10×10, Damen ziehen beliebig weit
    [variant-russian] Russisch (Schaschki)
    [variant-brazilian] Brasilianisch: internationale Regeln auf 8×8
    [variant-pool] Pool-Dame
    [variant-italian] Italienisch (Dama)
    [variant-spanish] Spanisch und Portugiesisch (Damas)
    [level-auto] Auto: ein Gegner, der zu dir passt
    [level-beginner] Anfänger
    [level-easy] Leicht
    [level-medium] Mittel
    [level-hard] Schwer
    [level-expert] Experte
    [level-master] Meister
    [first-me] Ich
    [first-opponent] Mein Gegner
    [first-random] Zufällig
    [clock-3-2] 3+2: je 3 Minuten, plus 2 Sekunden pro Zug
    [clock-5-3] 5+3: je 5 Minuten, plus 3 Sekunden pro Zug
    [clock-10-5] 10+5: je 10 Minuten, plus 5 Sekunden pro Zug
    [clock-15s] 15 Sekunden pro Zug
    [clock-30s] 30 Sekunden pro Zug
    [clock-1m] 1 Minute pro Zug
    [clock-5m] 5 Minuten pro Zug
    [clock-1h] 1 Stunde pro Zug
    [clock-1d] 1 Tag pro Zug
    [clock-3d] 3 Tage pro Zug
    [clock-7d] 7 Tage pro Zug
   *[other] { $choice }
}

command-checkers = Spiel Dame mit Freunden oder gegen den Bot
    .help = Mit `/checkers` spielst du gegen mich. Mit `gegner` forderst du eine Person heraus, mit `offen` alle. Wähle dich selbst, um beide Seiten zu spielen. Bei `variante` gibt es Internationale Dame, Russische Dame und mehr.
    .opponent = { option-opponent }
    .level = { option-level }
    .first = { option-first }
    .clock = { option-clock }
    .open = { option-open }
    .rated = { option-rated }
    .variant = { option-variant }
    .rules = Turnier: Festgefahrene Partien können remis enden, Amerikanisch beginnt mit ausgelosten Zügen
    .position = Beginne in einer eigenen Stellung, als FEN wie B:W21,22,K23:B1,2
    .choices = { $choice ->
        [rules-standard] Standard
        [rules-tournament] Turnier
       *[other] { shared-choices }
    }
command-chinese-checkers = Spiel Sternhalma mit Freunden oder Bots, auf einem Stern, einer Kugel oder einem anderen Brett
    .help = `/chinese-checkers` startet genauso, und `spielerzahl` macht Platz für bis zu sechs. `einladen` hält die Plätze für deine Freunde frei.
    .opponent = { option-opponent }
    .level = { option-level }
    .first = { option-first }
    .clock = { option-clock }
    .open = { option-open }
    .rated = { option-rated }
    .players = { option-players }
    .board = { option-board }
    .invite = Ab 3 Spielern: Erwähne mit @ die Leute, die als Einzige mitspielen dürfen
    .pegs = Zu zweit: wie viele Figuren jede Seite hat, höchstens ein Fünftel der Löcher
    .choices = { shared-choices }
command-move = Gib einen Zug für deine Partie hier ein
    .help = Tippe auf die Knöpfe unter dem Brett, oder schreib `/move`. Wenn du **Brett öffnen** siehst, kannst du dort mit dem Finger ziehen.
    .move = Zum Beispiel 11-15 oder c3-e7
command-board = Hol das Brett einer Partie ans Ende des Chats
    .help = `/board` holt das Brett im Chat nach unten.
    .player = Wessen Partie (Standard: deine)
command-draw = Biete Remis an, oder nimm ein Remis an
    .help = `/draw` bietet Remis an.
command-resign = Gib deine Partie hier auf
    .help = Mit `/resign` gibst du auf.
command-hint = Sieh, was der Bot spielen würde. Nur du siehst den Zug, aber dein Gegner erfährt vom Tipp
    .help = `/hint` zeigt, was ich spielen würde.
command-undo = Nimm deinen letzten Zug zurück, oder bitte darum
    .help = `/undo` nimmt deinen Zug zurück.
command-export = Hol dir die Mitschrift einer Partie als PDN-Datei
    .help = `/export` gibt dir die Mitschrift einer Partie.
    .game = { option-game-id }
command-review = Lerne aus den Fehlern einer beendeten Partie, oder analysiere eine Stellung
    .help = `/review` zeigt die Fehler einer Partie.
    .game = { option-game-id }
    .pdn = Die Mitschrift einer Partie, als Text eingefügt
    .file = Eine PDN-Datei, bis zu 1 MB
    .position = Eine Dame-Stellung zum Analysieren, als FEN
    .variant = Welche Dame-Variante, falls es nicht in der Mitschrift steht (Standard: Amerikanisch)
    .choices = { shared-choices }
command-watch = Schau zu, wie Bots gegeneinander spielen
    .help = `/watch` lässt Bots gegeneinander spielen.
    .game = { option-game-kind }
    .variant = { option-variant }
    .level = { option-level }
    .board = { option-board }
    .players = { option-players }
    .choices = { shared-choices }
command-opening = Sieh dir die beste Eröffnung für Sternhalma an, oder erkunde die Eröffnungen für Dame
    .help = `/opening` zeigt die besten ersten Züge.
    .game = Welches Spiel (Standard: Sternhalma)
    .board = { option-board }
    .moves = Wie viele Züge (Standard: 5)
    .choices = { shared-choices }
command-puzzle = Löse das Dame-Rätsel von heute oder eins, das zu dir passt
    .help = `/puzzle` hat jeden Tag ein neues Rätsel. Mit `spiel` gibt es mehr.
    .game = Ein Rätsel zu diesem Spiel, passend zu deiner Rätselwertung
    .theme = Ein Rätsel mit dieser Idee, passend zu deiner Rätselwertung
    .choices = { $choice ->
        [theme-two-for-one] Dame: zwei für einen
        [theme-three-for-two] Dame: drei für zwei
        [theme-big-jump] Dame: großer Schlag
        [theme-sacrifice] Dame: Opfer
        [theme-in-and-out] Dame: rein und raus
        [theme-crowning] Dame: Weg zur Dame
        [theme-king-jump] Dame: Schlag mit der Dame
        [theme-endgame] Dame: Endspiel
        [theme-fewest-moves] Sternhalma: kürzester Weg
        [theme-long-hop] Sternhalma: langer Sprung
        [theme-make-room] Sternhalma: Platz machen
        [theme-step-back] Sternhalma: Schritt zurück
       *[other] { shared-choices }
    }
command-practice = Übe, ein Dame-Endspiel zu gewinnen, gegen einen Bot, der keine Fehler macht
    .help = `/practice` gibt dir ein Endspiel zum Gewinnen.
    .theme = Welches Endspiel (Standard: zwei Damen gegen eine)
command-games = Sieh dir alle deine laufenden Partien an, egal wo
    .help = `/games` zeigt deine Partien, mit `alle` die des Servers.
    .everyone = Zeigt die offenen Herausforderungen und die Partien des ganzen Servers
command-stats = Sieh dir die Wertungen und Ergebnisse einer Person auf diesem Server an
    .help = `/stats` zeigt deine Ergebnisse.
    .player = Wessen Statistik (Standard: deine). Du siehst auch den Punktestand gegen dich
command-leaderboard = Sieh dir die Wertungen dieses Servers an
    .help = `/leaderboard` zeigt, wer hier am besten ist.
    .game = { option-game-kind }
    .variant = { option-variant }
    .period = Welche Partien zählen (Standard: Gesamt)
    .choices = { $choice ->
        [period-all] Gesamt
        [period-month] Dieser Monat
       *[other] { shared-choices }
    }
command-settings = Wähle deine Sprache, wie die Bretter aussehen und ob du angepingt wirst
    .help = `/settings` ändert Sprache, Bretter und Pings.
    .language = Die Sprache, die ich mit dir spreche (Standard: wie in deinem Discord)
command-forget-me = Entferne deinen Namen und deine ID aus allem, was kingme speichert
    .help = `/forget-me` löscht deine Daten.
command-help = Lerne die Spiele und die Befehle kennen
    .help = `/help` erklärt die Regeln.
    .topic = Was du lernen möchtest
    .choices = { $choice ->
        [topic-commands] Befehle
        [topic-checkers] So spielt man Dame
        [topic-variants] Die Dame-Varianten: International, Russisch und mehr
        [topic-chinese-checkers] So spielt man Sternhalma
        [topic-boards] Die Kugel und andere Bretter
        [topic-draws] Remis und Uhren
        [topic-ratings] Wertungen, Tipps und Rückblicke
        [topic-club] Turniere und einen Server einrichten
        [topic-privacy] Datenschutz
       *[other] { $choice }
    }
command-end-game = Beende eine Partie, in der du nicht mitspielst. Sie wird nicht gewertet
    .help = Mit `/end-game` beendet ein Moderator eine Partie.
    .player = Jemand aus der Partie (nötig, wenn es hier mehrere Partien gibt)
command-setup = Richte für diesen Server Spielkanal, Threads, Tagesrätsel, Champion, Dame-Variante und Sprache ein
    .help = `/setup` richtet einen Server ein.
    .channel = Partien beginnen nur in diesem Kanal
    .threads = Jede Partie zwischen Menschen bekommt einen eigenen Thread
    .puzzle = In diesem Kanal gibt es jeden Tag ein Rätsel
    .champion = Eine Rolle ohne Berechtigungen, für den Sieg in einem Turnier, das sich wiederholt
    .variant = Die Dame-Variante, die gespielt wird, wenn niemand eine andere wählt
    .language = Die Sprache der Partien und Nachrichten, die hier alle sehen
    .clear = Schalte eine dieser Optionen wieder aus
    .choices = { shared-choices }
command-tournament = Eröffne ein Turnier in diesem Kanal, oder sieh dir das an, das es hier gibt
    .help = `/tournament` eröffnet ein Turnier für alle hier.
    .format = Wie die Gegner eingeteilt werden (Standard: Schweizer System)
    .game = { option-game-kind }
    .board = Für Sternhalma: stern (Standard), kugel, ring und mehr
    .rules = Für Dame. Turnier: Festgefahrene Partien können remis enden, Amerikanisch beginnt mit Zufallszügen
    .variant = { option-variant }
    .clock = Zeit für jeden Zug oder für jede Partie (Standard: 1 Tag pro Zug)
    .rated = { option-rated }
    .rounds = Im Schweizer System: wie viele Runden (Standard: genug, um einen Sieger zu finden)
    .name = Wie es heißen soll, mit bis zu 60 Zeichen
    .starts = Wann es von selbst beginnt (Standard: wenn du auf „Starten“ tippst)
    .repeat = Wiederhole es jede Woche oder jeden Monat. Dafür brauchst du „Server verwalten“
    .choices = { $choice ->
        [format-swiss] Schweizer System: ein paar Runden für alle, bis zu 64 Spieler
        [format-round-robin] Rundenturnier: jeder gegen jeden, bis zu 16 Spieler
        [format-knockout] K.-o.-System: Wer verliert, scheidet aus, bis zu 64 Spieler
        [rules-standard] Standard
        [rules-tournament] Turnier
        [starts-15m] In 15 Minuten
        [starts-1h] In 1 Stunde
        [starts-1d] In 1 Tag
        [starts-3d] In 3 Tagen
        [starts-7d] In 7 Tagen
        [repeat-weekly] Jede Woche
        [repeat-monthly] Jeden Monat
       *[other] { shared-choices }
    }


## Reviews, analysis and puzzles on the touch board

touch-link-study =
    Hier ist dein eigenes Brett, auf dem du die Züge durchgehen und selbst ziehen kannst.
    -# Der Link gilt einen Tag lang oder bis du hier einen anderen Rückblick oder eine andere Analyse öffnest.
touch-link-puzzle =
    Hier ist dein eigenes Brett, auf dem du dieses Rätsel lösen kannst, indem du die Steine oder Figuren verschiebst. Es zählt genauso wie hier.
    -# Behalte den Link für dich: Wer ihn hat, kann in deinem Namen Rätsel versuchen. Er gilt einen Tag lang oder bis du hier ein anderes Rätsel öffnest.
button-touch-study = Am Brett ansehen
button-touch-solve = Am Brett lösen
button-back-to-puzzle = Zum Rätsel
touch-study-replaced = Du hast ein neueres Brett geöffnet, deshalb gilt dieser Link nicht mehr. Nimm den neuesten.
touch-study-expired = Dieser Link ist älter als ein Tag und gilt deshalb nicht mehr. Für einen neuen tippe im Chat auf „Brett öffnen“.
touch-finding-mistakes = Ich suche nach Fehlern…
touch-finding-lines = Ich suche die besten Züge…
touch-review-guide = Zieh einfach selbst, um deine eigenen Ideen auszuprobieren.
page-gauge = Wer vorn liegt
page-graph = Wie die Partie verlief
page-best-lines = Gute Züge
page-fen = FEN
page-mistake = { $said } Das war ein Fehler.
page-blunder = { $said } Das war ein großer Fehler.


## The language itself

language-name = Deutsch
language-locales = de
language-from = von
language-to = nach auf


## The names of commands, options and boards

name-of-command =
    .checkers = dame
    .chinese-checkers = sternhalma
    .tournament = turnier
    .move = zug
    .board = brett
    .draw = remis
    .resign = aufgeben
    .hint = tipp
    .undo = zug-zurück
    .export = export
    .review = rückblick
    .watch = zuschauen
    .opening = eröffnung
    .puzzle = rätsel
    .practice = üben
    .games = partien
    .stats = statistik
    .leaderboard = rangliste
    .settings = einstellungen
    .forget-me = vergiss-mich
    .help = hilfe
    .end-game = partie-beenden
    .setup = einrichten
name-of-option =
    .board = brett
    .champion = champion
    .channel = kanal
    .clear = ausschalten
    .clock = bedenkzeit
    .everyone = alle
    .file = datei
    .first = wer-beginnt
    .format = modus
    .game = spiel
    .invite = einladen
    .language = sprache
    .level = stufe
    .move = zug
    .moves = züge
    .name = name
    .open = offen
    .opponent = gegner
    .pdn = pdn
    .pegs = figuren
    .period = zeitraum
    .player = spieler
    .players = spielerzahl
    .position = stellung
    .puzzle = rätsel
    .rated = gewertet
    .repeat = wiederholen
    .rounds = runden
    .rules = regeln
    .starts = beginn
    .theme = thema
    .threads = threads
    .topic = thema
    .variant = variante
name-of-board =
    .star = stern
    .small-star = kleiner-stern
    .diamond = raute
    .ring = ring
    .sphere = kugel
    .six-sphere = sechser-kugel
    .torus = torus


## Choosing a language

choice-language-auto = Wie in meinem Discord
settings-language = Deine Sprache ist **{ $language }**. Mit `/settings language` änderst du sie.
settings-language-auto = Deine Sprache richtet sich nach deinem Discord und ist deshalb **{ $language }**. Mit `/settings language` änderst du sie.
setup-language = 🟢 `sprache`: Neue Partien und andere Nachrichten für alle sind auf **{ $language }**.
setup-language-off = ⚪ `sprache` ist aus: Jede Partie läuft in der Sprache der Person, die sie startet.


## The playground, a chat on one's own computer, where a seat is a pretend person. This is plain text.

playground-seat = Platz { $number }
playground-yes = Ja
playground-no = Nein
playground-me = ich

playground-unknown-command = Diesen Befehl gibt es nicht. Schreib /, um alle zu sehen.
playground-chatter = In diesem Chat ist nur der Bot. Schreib einen Zug wie 11-15, oder / für die Befehle.
playground-for-moderators = /{ $command } ist für Moderatoren: Wechsle zu Platz 4.
playground-no-options = /{ $command } hat keine Optionen.
playground-no-such-option = Schreib jede Option als Name:Wert. Die Optionen von /{ $command } sind { $options }.
playground-option-twice = Die Option { $option } ist doppelt angegeben.
playground-option-missing = Die Option { $option } muss angegeben werden.
playground-option-too-long = Die Option { $option } darf höchstens { $most } Zeichen lang sein.
playground-option-seats = Die Option { $option } braucht Namen von Plätzen, zum Beispiel @{ $first } @{ $second }.
playground-option-one-of = Die Option { $option } braucht einen dieser Werte: { $values }.
playground-option-number = Die Option { $option } braucht eine ganze Zahl von { $least } bis { $most }.
playground-option-person = Die Option { $option } braucht den Namen eines Platzes, „{ playground-me }“ oder kingme.
playground-option-upload = Die Option { $option } musst du im Formular des Befehls wählen: Schreib / und wähle den Befehl.
playground-too-many-seats = Es kann insgesamt { $most } Plätze geben.
playground-no-such-seat = Diesen Platz gibt es nicht.
playground-unfit-name = Ein Name hat höchstens { $most } Zeichen und nur eine Zeile.
playground-unsaved = Die Plätze konnten nicht gespeichert werden: { $cause }.
playground-message-gone = Diese Nachricht gibt es nicht mehr.
playground-thread-gone = Diesen Thread gibt es nicht mehr.
playground-no-answer = kingme hat nicht geantwortet. Vielleicht steht der Grund im Protokoll.
playground-no-file = Diese Nachricht hat keine Datei.
playground-not-private = Nur private Nachrichten lassen sich verwerfen.
playground-cannot-open = Diese Partie lässt sich nicht öffnen.


## The playground's page. It fills in each value by itself, so these have no selectors: word them to suit any number.

playground-page-title = kingme-Spielwiese
playground-page-subtitle = Spielwiese
playground-page-welcome = Dame und Sternhalma
playground-page-about = Das ist der Bot kingme, so wie er auf Discord spielt, nur auf deinem eigenen Computer. Wähle ein Spiel und tippe dann auf die Knöpfe unter dem Brett. Oder tippe auf das Brett selbst, um die Steine und Figuren zu verschieben. Jeder Platz spielt immer nur eine Partie und kann einen anderen herausfordern.
playground-page-needs-script = Die Spielwiese braucht JavaScript.
playground-page-offline = kingme läuft nicht. Starte es wieder, dann sind auch deine Partien wieder da.
playground-page-unreachable = kingme ist nicht erreichbar.

playground-page-seat = { playground-seat }
playground-page-seats = Plätze
playground-page-playing-as = Du spielst als
playground-page-play-as = Als { $name } spielen
playground-page-you = { $name } (du)
playground-page-someone = jemand
playground-page-moderator = Moderator
playground-page-champion = Champion
playground-page-pinged = angepingt
playground-page-rename = Umbenennen
playground-page-rename-seat = Platz { $number } umbenennen
playground-page-name = Name
playground-page-add-seats = Plätze hinzufügen
playground-page-add-seats-about = Plätze bisher: { $count }. Möglich sind { $most }, das reicht für ein volles Turnier mit /tournament.
playground-page-how-many = Wie viele sollen dazukommen?
playground-page-add = Hinzufügen

playground-page-new = Neu
playground-page-type-a-move = Zug eingeben
playground-page-send = Senden
playground-page-line = Ein Zug oder ein Befehl
playground-page-all-commands = Alle Befehle
playground-page-suggestions = Vorschläge
playground-page-default = Standard
playground-page-cancel = Abbrechen

playground-page-messages = Nachrichten
playground-page-new-messages = Neue Nachrichten ↓
playground-page-thinking = kingme denkt nach…
playground-page-used = hat { $command } verwendet
playground-page-only-you = Nur du kannst das sehen
playground-page-dismiss = Verwerfen
playground-page-download = { $file } herunterladen
playground-page-full-size = In voller Größe öffnen
playground-page-go-to-game = zur Partie
playground-page-message-gone = Diese Nachricht gibt es nicht mehr. /board zeigt eine laufende Partie noch einmal.
playground-page-only-here = Nur auf der Spielwiese
playground-page-join-all = Mit allen { $count } Plätzen mitspielen
playground-page-channels = Kanäle
playground-page-channels-and-threads = Kanäle und Threads
playground-page-back-to-channel = Zurück zum Kanal
playground-page-unread = { $count } neu
playground-page-deleted = gelöscht

playground-page-tap-the-board = Tippe auf das Brett, um direkt darauf zu ziehen
playground-page-open-touch = Touch-Brett öffnen
playground-page-touch-board = Das Touch-Brett
playground-page-board = Das Brett
playground-page-back-to-chat = ← Zurück zum Chat

playground-page-start = Leg los
playground-page-start-more = Für Stufen, Bedenkzeiten und andere Bretter tippe auf / und wähle ein Spiel.
playground-page-checkers = Dame
playground-page-checkers-detail = Gegen den Bot
playground-page-variants = Dame-Varianten
playground-page-variants-detail = International, Russisch und andere
playground-page-chinese = Sternhalma
playground-page-chinese-detail = Gegen den Bot, auf dem Stern
playground-page-sphere = Die Kugel
playground-page-sphere-detail = Sternhalma auf einer Kugel
playground-page-one-screen = Zu zweit an einem Gerät
playground-page-one-screen-detail = Dame, hier abwechselnd
playground-page-challenge = Platz herausfordern
playground-page-challenge-detail = Zum Annehmen den Platz wechseln
playground-page-puzzle = Tagesrätsel
playground-page-puzzle-detail = Finde den Gewinnzug
playground-page-watch = Den Bots zuschauen
playground-page-watch-detail = Sechs Bots auf dem Stern
playground-page-tournament = Ein Turnier
playground-page-tournament-detail = Für die Plätze, ein Thread pro Partie
playground-page-learn = Spielen lernen
playground-page-learn-detail = Die Regeln und die Befehle
