### Dutch. This translation was made by a model and has not been checked by a native speaker.
### docs/languages.md says how to correct it.


## Helpers

side = { $side ->
   *[red] Rood
    [white] Wit
    [black] Zwart
    [blue] Blauw
    [yellow] Geel
    [green] Groen
    [purple] Paars
    [orange] Oranje
}
# The colour as an adjective, before "schijf", "dam", "pion" or "bot".
side-adjective = { $side ->
   *[red] rode
    [white] witte
    [black] zwarte
    [blue] blauwe
    [yellow] gele
    [green] groene
    [purple] paarse
    [orange] oranje
}
other-side = { $other ->
   *[red] Rood
    [white] Wit
    [black] Zwart
    [blue] Blauw
}
named = { $who ->
   *[player] { $player }
    [side] { side }
}
other-named = { $who ->
   *[player] { $opponent }
    [side] { other-side }
}
game = { $game ->
   *[checkers] Amerikaans dammen
    [free-jump] dammen zonder slagplicht
    [international] internationaal dammen
    [russian] Russisch dammen
    [brazilian] Braziliaans dammen
    [pool] pooldammen
    [italian] Italiaans dammen
    [spanish] Spaans dammen
    [chinese-checkers] Chinees dammen
}
game-title = { $game ->
    [free-jump] Dammen zonder slagplicht
    [international] Internationaal dammen
    [pool] Pooldammen
   *[other] { game }
}
game-short = { $game ->
   *[checkers] Amerikaans
    [free-jump] Zonder slagplicht
    [international] Internationaal
    [russian] Russisch
    [brazilian] Braziliaans
    [pool] Pool
    [italian] Italiaans
    [spanish] Spaans
    [chinese-checkers] Chinees dammen
}
game-command = { $game ->
    [checkers] `/checkers variant:american`
    [chinese-checkers] `/chinese-checkers`
   *[other] `/checkers variant:{ $game }`
}
level = { $level ->
    [beginner] beginner
    [easy] makkelijk
   *[medium] gemiddeld
    [hard] moeilijk
    [expert] expert
    [master] meester
}
difficulty = { $difficulty ->
    [easy] makkelijk
   *[medium] gemiddeld
    [hard] moeilijk
}
place = { $place }e
# Both are het-words.
question = { $question ->
   *[draw] remiseaanbod
    [undo] terugneemverzoek
}
departure = { $how ->
    [time] tijd was om
   *[left] gestopt
}
start-commands = `/checkers` of `/chinese-checkers`


## Lists and numbers

list-separator = {", "}
list-and = { $items } en { $last }
list-or = { $items } of { $last }
list-and-more = { $items } en nog { $count }
list-or-more-moves = { $items } of { $count ->
    [one] { $count } andere zet
   *[other] { $count } andere zetten
}
list-or-more-holes = { $count ->
    [one] { $items } of { $count } ander gaatje
   *[other] { $items } of { $count } andere gaatjes
}
decimal-mark = ,


## Players, and a game's terms

name-kingme = kingme
name-bot = kingme ({ level })
name-anonymous = Anoniem
title-on-board = { game-title } op het bord ‘{ $board }’
variant-line = 📜 **{ game-title }**: { variant-rules }.
variant-rules = { $game ->
   *[checkers] slaan is verplicht, schijven slaan alleen vooruit en een dam gaat één veld per keer
    [free-jump] net als Amerikaans dammen, maar je hoeft nooit te slaan
    [international] het bord heeft 10×10 velden, schijven slaan ook achteruit, een dam gaat zo ver als je wilt en je moet zo veel mogelijk stukken slaan
    [russian] schijven slaan ook achteruit, een dam gaat zo ver als je wilt en een schijf die tijdens een slag dam wordt, slaat als dam verder
    [brazilian] schijven slaan ook achteruit, een dam gaat zo ver als je wilt en je moet zo veel mogelijk stukken slaan
    [pool] schijven slaan ook achteruit, een dam gaat zo ver als je wilt en je moet slaan, maar je mag kiezen hoe
    [italian] een schijf mag geen dam slaan en je moet zo veel mogelijk stukken slaan, met een dam als dat kan
    [spanish] een dam gaat zo ver als je wilt, schijven slaan alleen vooruit en je moet zo veel mogelijk stukken slaan, met daarbij zo veel mogelijk dammen
}
terms-set-up = vanuit een gekozen stand
terms-pegs = { $count ->
    [one] ieder { $count } pion
   *[other] ieder { $count } pionnen
}
terms-tournament = toernooiregels
terms-days = { $count ->
    [one] { $count } dag per zet
   *[other] { $count } dagen per zet
}
terms-hours = { $count ->
    [one] { $count } uur per zet
   *[other] { $count } uur per zet
}
terms-minutes = { $count ->
    [one] { $count } minuut per zet
   *[other] { $count } minuten per zet
}
terms-seconds = { $count ->
    [one] { $count } seconde per zet
   *[other] { $count } seconden per zet
}
terms-game-clock = ieder { $minutes } minuten, plus { $seconds } seconden per zet
terms-rated = met rating
terms-unrated = zonder rating
terms-casual = voor de lol, zonder rating
terms-takeback = zonder rating na een teruggenomen zet
terms-hint = zonder rating na een hint
head-to-head = ⚔️ Jullie partijen tot nu toe: { $first } **{ $score }** { $second }
tournaments-won = { $count ->
    [one] 🏆 { $player } heeft hier { $count } toernooi gewonnen.
   *[other] 🏆 { $player } heeft hier { $count } toernooien gewonnen.
}
daily-limit = Deze partij is **zonder rating**: dezelfde twee mensen kunnen maar { $count } ratingpartijen per dag spelen.
terms-forfeit = zonder rating: één speler heeft nooit gezet
terms-too-short = zonder rating: minder dan 3 zetten per speler


## Challenges and lobbies

challenge = { $target }, { $sender } daagt je uit voor een partij **{ game }**!
challenge-rematch = { $target }, { $sender } wil **revanche** met nog een partij { game }!
challenge-open = { $sender } zoekt iemand voor een partij **{ game }**. Iedereen mag de uitdaging aannemen!
challenge-side = { $sender } speelt met { side }.
challenge-random-sides = Ik gooi een muntje op om te bepalen wie begint.
challenge-set-up = De partij begint vanuit deze stand: `{ $fen }`
challenge-closed = { $closure ->
    [declined] De uitdaging van { $sender } voor { game } is afgewezen.
    [cancelled] De uitdaging van { $sender } voor { game } is geannuleerd.
    [withdrawn] De uitdaging van { $sender } voor { game } is ingetrokken.
   *[lapsed] Niemand heeft op tijd geantwoord op de uitdaging van { $sender } voor { game }.
}
challenge-unseen = De uitdaging is gesloten. { problem-forced-private }
lobby = { $sender } begint een partij { game } voor **{ $count } spelers**. Iedereen mag meedoen!
lobby-kept = { $sender } begint een partij { game } voor **{ $count } spelers**. Alleen wie is uitgenodigd, mag meedoen.
lobby-rematch = { $sender } wil **revanche**: nog een partij { game } met dezelfde spelers!
lobby-awaited = { $guests }: tik op **Meedoen** om mee te spelen!
lobby-empty-seat = (lege plek)
lobby-begins = De partij begint als alle plekken bezet zijn. Of { $sender } tikt op ‘Starten’, en dan nemen bots de lege plekken in.
lobby-closed = { $closure ->
    [declined] De uitnodiging van { $sender } voor { game } is afgewezen.
    [cancelled] De uitnodiging van { $sender } voor { game } is geannuleerd.
    [withdrawn] De uitnodiging van { $sender } voor { game } is ingetrokken.
   *[lapsed] De uitnodiging van { $sender } voor { game } is verlopen, omdat de partij niet op tijd begon.
}
disbanded = Je bent weggegaan, dus die partij gaat niet door.
joined-rematch = Je doet mee aan de revanche. Die begint zodra iedereen meedoet: { $link }
rematch-without-someone = Iemand uit die partij is er niet meer, dus een bot neemt die plek in.
invitation-lapses = sluit { $when }

button-accept = Aannemen
button-decline = Afwijzen
button-cancel = Annuleren
button-join = Meedoen
button-leave = Verlaten
button-add-bot = Bot erbij
button-remove = Weghalen
button-yes-leave = Ja, verlaten
button-start = Starten


## The text above a board

paired-heading = 🏟️ **Ronde { $round }** · { $event }
paired-unfinished = Als het toernooi doorgaat, telt dit als remise.
paired-next = -# Het klassement staat in { $channel }. Als je nog een partij hebt, ping ik je in een nieuwe thread.
line-up-clock = { $player } `{ $time }`
line-up-pair = { $first }  tegen  { $second }
line-up-left = { $player } ({ departure }, werd { place }; een bot speelt verder)
line-up-finished = { $player } (als { place } geëindigd)
played-ballot = 🎲 Ik heb de eerste zetten geloot: **{ $moves }**.
played = { named } speelde **{ $move }**.
played-jump = { $count ->
    [one] { named } speelde **{ $move }** en sloeg { $count } stuk.
   *[other] { named } speelde **{ $move }** en sloeg { $count } stukken.
}
turn-bot = { $badge } **{ named }** denkt na…
turn-person = { $player }: **{ side } is aan zet**. De tijd is { $when } om.
turn-must-jump = { $player }: **{ side } is aan zet** en **moet slaan**. De tijd is { $when } om.
first-move = -# ⏱️ Je hebt een minuut voor je eerste zet. Daarna gaat je klok lopen.
first-move-paired = -# ⏱️ Doe je eerste zet binnen een minuut, anders verlies je deze partij. Daarna gaat je klok lopen.
guide-checkers = { $squares ->
   *[numbers] -# Tik hieronder op een zet. Het eerste getal is waar het stuk staat en het laatste is waar het terechtkomt. De regels vind je met `/help`.
    [letters] -# Tik hieronder op een zet. Op het eerste veld staat het stuk en op het laatste komt het terecht. De regels vind je met `/help`.
}
guide-most-pieces = -# Meerslag gaat voor: je moet zo veel mogelijk stukken slaan. Hier sla je er { $count }.
guide-peg = -# Tik hieronder op de naam van een pion en dan op een gaatje. Breng je pionnen zo snel mogelijk naar de overkant. De regels vind je met `/help`.
guide-long-way = -# Een groene knop is een pion die ver vooruit kan springen.
guide-hole = Waar moet **{ $peg }** heen? De pion kan naar elk gemarkeerd gaatje.
hint-taken = 💡 { $player } heeft een hint gevraagd.
hint-taken-rated = 💡 { $player } heeft een hint gevraagd. Nu telt de partij alleen voor de rating als { $player } verliest.
stall-warning = { $count ->
    [one] ⏳ Niemand komt dichter bij het doel. Als dat zo blijft, eindigt de partij over { $count } zet.
   *[other] ⏳ Niemand komt dichter bij het doel. Als dat zo blijft, eindigt de partij over { $count } zetten.
}
claim-repetition = Dezelfde stand is drie keer voorgekomen. Met **Bied remise** eindigt de partij nu meteen in remise.
claim-king-moves = Jullie hebben ieder { $count } zetten alleen met dammen gespeeld en er is niets geslagen. Met **Bied remise** eindigt de partij nu meteen in remise.
offer-draw = 🤝 { $player } **biedt remise aan**, dus gelijkspel. { $others }, akkoord?
offer-draw-one-device = 🤝 **{ side }** biedt remise aan.
offer-undo = ↩️ { $player } **wil de eigen laatste zet terugnemen**. { $others }, akkoord?
offer-lapsed = Het { question } van { named } is vervallen, omdat de partij zonder antwoord verderging.
private-board = -# Alleen jij ziet dit bord. Het verandert niet mee als de partij verdergaat.

remark-taken-back = ↩️ De laatste zet is teruggenomen.
remark-draw-declined = { $player } heeft de remise afgewezen.
remark-undo-refused = { $player } wil niet dat de zet wordt teruggenomen.
remark-retracted = { $player } heeft het { question } ingetrokken.
remark-ended-by = { $player } heeft deze partij beëindigd.
bot-draw-claimable = 🤖 Ik neem de remise aan: volgens de regels heb je er recht op.
bot-draw-proved-draw = 🤖 Ik neem de remise aan: we kunnen geen van beiden winnen, tenzij de ander een fout maakt.
bot-draw-proved-loss = 🤖 Ik neem de remise aan: anders had ik verloren!
bot-draw-behind = 🤖 Ik neem de remise aan: jij staat voor.
bot-draw-going-nowhere = 🤖 Ik neem de remise aan: we komen geen van beiden verder.
bot-draw-proved-win = 🤖 Nee, dank je, geen remise: ik zie al hoe ik kan winnen. { bot-draw-wait }
bot-draw-too-early = 🤖 Nee, dank je, geen remise: de partij is nog maar net begonnen. { bot-draw-wait }
bot-draw-ahead = 🤖 Nee, dank je, geen remise: volgens mij sta ik voor. { bot-draw-wait }
bot-draw-still-play = 🤖 Nee, dank je, geen remise: er kan nog van alles gebeuren. { bot-draw-wait }
bot-draw-wait = { $count ->
    [one] Na { $count } eigen zet mag je het opnieuw vragen.
   *[other] Na { $count } eigen zetten mag je het opnieuw vragen.
}

obstacle-not-installed = Ik ben hier niet toegevoegd, dus pings komen misschien niet aan.
obstacle-private-thread = Ik zit niet in deze privéthread, dus pings komen misschien niet aan. Vermeld me hier één keer om me binnen te laten.
obstacle-connect = In dit spraakkanaal komen pings misschien pas aan als een moderator me de machtiging ‘Verbinden’ geeft.
obstacle-thread-closed = Deze thread is gearchiveerd of vergrendeld, dus ik kon er niets in plaatsen.
obstacle-permission = Pings komen hier misschien pas aan als een moderator me de machtiging { $permission ->
    [view-channel] ‘Kanaal bekijken’
    [send-messages] ‘Berichten verzenden’
    [send-messages-in-threads] ‘Berichten verzenden in threads’
    [attach-files] ‘Bestanden bijvoegen’
   *[unknown] ‘Kanaal bekijken’, ‘Berichten verzenden’ of ‘Bestanden bijvoegen’
} geeft.
advice-no-bot = Voor ratings en pings moet ik aan deze server worden toegevoegd. Een beheerder kan dat hier doen: { $link }
obstacle-unrated = De partij is zonder rating. Als de tijd om is, zie je dat pas wanneer iemand op een knop tikt.

no-uploads = -# Van Discord mag ik hier nu even geen afbeeldingen of bestanden sturen.
diagram-checkers = -# `x` is { side } en `o` is Wit. Een hoofdletter is een dam.
diagram-chinese = -# { $sides }. Tel de gaatjes in elke rij vanaf links.
diagram-picked = -# `@` is de pion die je hebt gekozen. Die kan naar elke `*`.

button-back = Terug
button-more-moves = Meer zetten
button-hint = Hint
button-undo = Zet terug
button-open-board = Bord openen
button-offer-draw = Bied remise
button-resign = Opgeven
button-stop = Stoppen
button-rematch = Revanche
button-review = Terugblik
button-replay = Filmpje
button-accept-draw = Ja, remise
button-decline-draw = Geen remise
button-allow-undo = Toestaan
button-refuse-undo = Weigeren
button-withdraw = Intrekken
button-turn-left = Draai links
button-turn-right = Draai rechts
button-turn-up = Draai omhoog
button-turn-down = Draai omlaag
button-previous-page = Vorige pagina
button-next-page = Volgende pagina


## How a game ended

ending-aborted = **Afgelast**: de tijd was om voordat beide spelers hadden gezet.
ending-stopped = **Gestopt** voor het einde.
ending-unfinished = **Niet uitgespeeld**, dus er is geen uitslag.
ending-drawn = 🤝 **Remise**: { $reason ->
   *[agreement] beide spelers gingen akkoord
    [repetition] dezelfde stand kwam drie keer voor
    [no-progress] niemand kwam nog verder, en beide spelers hebben nog evenveel stappen te gaan
}.
ending-king-moves = 🤝 **Remise**: ieder speelde { $count } zetten alleen met dammen en er werd niets geslagen.
ending-won = 🏆 **{ named } wint**: { ending-reason }.
ending-reason = { $reason ->
    [resignation] { other-named } heeft opgegeven
    [time] de tijd van { other-named } is om
    [forfeit] { other-named } heeft nooit gezet
    [no-progress] niemand kwam nog verder, en { other-named } heeft meer stappen te gaan
    [no-pieces] { other-named } heeft geen stukken meer
    [no-move] { other-named } kan niet meer zetten
    [goal-shared] het doel is vol, want de pionnen die { other-named } daar liet staan, tellen mee
   *[goal-full] het doel is vol
}
ending-crowd-won = 🏆 **{ named } wint**: { $reason ->
    [stayed] alle anderen zijn eerder gestopt
    [nearest] niemand anders kwam zo dicht bij het doel
   *[goal-full] het doel is vol
}.
ending-first-shared = **De partij is afgelopen**: de eerste plaats wordt gedeeld.
ending-all-agreed = 🤝 **Remise**: iedereen ging akkoord.
ending-rest-agreed = De anderen spraken af om daar te stoppen.
ending-no-progress = Niemand kwam nog verder, dus het aantal stappen tot het doel beslist.
ending-by-distance = De bots spelen niet in hun eentje verder. Hoe dichter een bot bij zijn doel is, hoe hoger hij eindigt.
ending-place = **{ place }** { $player }
ending-place-left = **{ place }** { $player } ({ departure })


## Pings, questions and records

ping-start = { $player }, je partij in ronde { $round } is begonnen ({ $event }). Je speelt met { side }: { $link }
ping-turn = { $player }, je bent aan zet bij { game }: { $link }
ping-reminder = ⏰ { $player }, je tijd bij { game } is { $when } om: { $link }
ping-over = { $player }, je partij { game } is afgelopen: { $link }
resign-one-device = Wil je opgeven voor { side }?
resign-pair = Wil je opgeven? Dan verlies je deze partij.
resign-forfeit = Wil je opgeven? Je hebt nog niet gezet, dus je verliest zonder te spelen. Gebeurt dat twee keer, dan lig je uit het toernooi.
resign-crowd = Wil je opgeven?
resign-hands-over = Een bot neemt de pionnen dan over. Je wordt met { side } { place } van de { $count }, of je eindigt hoger als anderen eerder stoppen.
resign-ends = De partij eindigt dan, en je wordt met { side } { place } van de { $count }.
resign-ends-first = Alle anderen zijn al gestopt, dus de partij eindigt dan en jij wint met { side }.
resign-or-leave = Er is al { $count } zetten niets gebeurd, dus je kunt ook stoppen zonder winnaar of verliezer.
resign-dismiss = -# Wil je verder spelen? Sluit dit bericht dan gewoon.
button-yes-resign = Ja, opgeven
button-leave-unfinished = Niet uitspelen
resigned = Je hebt opgegeven.
resigned-crowd = Je hebt opgegeven. Je bent met { side } { place } van de { $count } geworden.
retracted = Je hebt je vraag ingetrokken.
left-unfinished = Je bent gestopt zonder de partij uit te spelen.
done-shown = Klaar. Iedereen kan het op het bord zien.
done-not-shown = Klaar. Het bord in de chat laat het zien zodra iemand daar op een knop tikt.
hint = 💡 Ik zou **{ $move }** spelen.
export = De notatie van de partij { game } tussen { $players }.
replay = 🎞️ Een filmpje van de partij { game } tussen { $players }.


## Who is ahead

assessment-wins = { side } kan zeker winnen.
assessment-cannot-win = { side } kan geen eerste meer worden.
assessment-level = Het gaat ongeveer gelijk op.
assessment-men-ahead = { $count ->
    [0] { side } staat iets voor.
    [1] { side } staat ongeveer één stuk voor.
   *[other] { side } staat ongeveer { $count } stukken voor.
}
assessment-moves-ahead = { $count ->
    [0] { side } staat iets voor.
    [1] { side } staat ongeveer één zet voor.
   *[other] { side } staat ongeveer { $count } zetten voor.
}
assessment-moves-behind = { $count ->
    [0] { side } staat iets achter.
    [1] { side } staat ongeveer één zet achter.
   *[other] { side } staat ongeveer { $count } zetten achter.
}


## Reviews

turns = { $count ->
    [0] geen beurten
    [one] { $count } beurt
   *[other] { $count } beurten
}
contents = { $count ->
    [one] Ik heb één partij gevonden. Tik erop om die te bekijken.
   *[other] Ik heb { $count } partijen gevonden. Welke wil je zien?
}
contents-game = { $first } tegen { $second }, { turns }, { $result }
contents-unreadable = niet te lezen: { $cause }
button-game = Partij { $number }
button-leap-back = { $count } terug
button-leap-on = { $count } verder

review-heading = -# Terugblik · { $title }
review-start = { $count ->
    [0] In deze partij zijn geen zetten gedaan.
   *[other] Dit is het begin. De partij heeft { turns }.
}
review-waiting = -# Ik zoek nog naar fouten. Je ziet ze als je verder bladert.
review-mistake = ❓ **Dat was een fout.** Beter was **{ $move }**.
review-blunder = ‼️ **Dat was een grote fout.** Beter was **{ $move }**.
review-next = Ik zou nu { $move } spelen.
review-mistakes = Fouten: { $tallies }.
review-tally = { side } { $count }
button-first = Begin
button-previous = Vorige
button-next = Volgende
button-last = Einde
button-previous-mistake = Vorige fout
button-next-mistake = Volgende fout


## Learning from a review

review-played = { side } speelde **{ $move }**.
review-mistake-next = ❓ **Nu komt er een fout:** { side } speelde { $move }. Beter was **{ $better }**, zoals de pijl laat zien.
review-blunder-next = ‼️ **Nu komt er een grote fout:** { side } speelde { $move }. Beter was **{ $better }**, zoals de pijl laat zien.
review-withheld = -# Deze stand komt voor in een ratingpartij of toernooipartij die je nog speelt, dus ik zeg er niets over.
review-won = 🏆 **{ named } wint.**
review-drawn = 🤝 **Remise.**
review-place = **{ place }** { side }
review-places = 🏁 De uitslag: { $places }.
review-no-result = De notatie stopt hier, zonder uitslag.
why-punishment = ❓ Dit gaat er mis na **{ $move }**:
why-better = ✅ Dit gebeurt er na de betere zet, **{ $move }**:
why-line = ▸ { $moves }
why-arrow = -# Hierna speelt { side } { $move }, zoals de pijl laat zien.
why-even = Na deze zetten heeft niemand een stuk gewonnen. Het gaat erom waar de stukken staan.
why-gains = { $count ->
    [one] Met deze zetten wint { side } een stuk.
   *[other] Met deze zetten wint { side } { $count } stukken.
}
why-loses = { $count ->
    [one] Met deze zetten verliest { side } een stuk.
   *[other] Met deze zetten verliest { side } { $count } stukken.
}
why-race = Zoveel stappen vooruit leveren deze zetten op: { $own } voor { side } en { $others } voor de tegenstander.
why-steps = Zoveel stappen komt { side } in twee beurten vooruit, als de anderen hun langste sprongen maken: **{ $own }**.
retry-task = Zoek voor { side } een betere zet dan { $move }.
retry-best = ✅ **Ja!** { $move } is de juiste zet.
retry-sound = ✅ **Ja!** { $move } is ook goed. Ik zou { $better } spelen.
retry-same = ❌ { $move } is de zet uit de partij.
retry-short = ❌ Met { $move } kom je niet ver genoeg. Zoek een lange sprong, nu of in je volgende beurt.
retry-poor = ❌ { $move } is het niet: daarop volgt **{ $reply }**.
problem-own-running-position = Dan zou ik je helpen bij een ratingpartij of toernooipartij die je nog speelt. Probeer het opnieuw als die partij is afgelopen.
button-steps-back = { $count } terug
button-steps-on = { $count } vooruit
button-why = Waarom?
button-try-again = Opnieuw
button-better-line = Betere zet
button-punishment = Wat ging er mis
button-back-to-review = Naar terugblik
button-flip = Omdraaien
button-play-from-here = Speel vanaf hier


## Exploring a position

explore-heading = -# Analyse · { $title }
explore-wins = { $count ->
    [one] Met de beste zetten **wint { side } in { $count } zet**.
   *[other] Met de beste zetten **wint { side } in { $count } zetten**.
}
explore-drawn = Met de beste zetten **wordt het remise**.
explore-lines = { side } is aan zet. Zo kun je het best verdergaan:
explore-line = ▸ `{ $worth }` { $moves }
explore-fen = -# FEN: `{ $fen }`
explore-guide = -# Speel de zetten die je wilt, voor elke kleur. De pijl wijst de beste aan.
worth-wins = wint in { $count }
worth-loses = verliest in { $count }
worth-draws = remise
problem-exploration-expired = Die zetten ben ik vergeten. Tik in de terugblik opnieuw op ‘Analyse’, of vul de FEN bij `/review` in als `stand`.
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
opening-named = -# 📖 Opening: { opening-name }
opening-balloted = -# 📖 Opening: { opening-name } (eerste zetten: { $moves })
book-heading = -# Openingsboek · { $title }
book-start = Tik op een zet om te zien waar die toe leidt.
book-line = Tot nu toe: **{ $moves }**
book-sound = -# De groene zetten zou ik zelf ook spelen.
book-leads-to = ▸ **{ $move }**: { opening-name }
book-ends = Hier houdt mijn openingsboek op. Tik op ‘Analyse’ om verder te gaan.
problem-book-options = `bord` en `zetten` zijn alleen voor Chinees dammen.
button-back-to-book = Naar het boek


## Openings and puzzles

opening-heading = { $count ->
    [one] ### De beste eerste zet op het bord ‘{ $board }’
   *[other] ### De beste eerste { $count } zetten op het bord ‘{ $board }’
}
opening-gain = { $count ->
    [one] Deze zet brengt de rode pionnen het dichtst bij hun doel, als de tegenstander thuisblijft.
   *[other] Deze zetten brengen de rode pionnen het dichtst bij hun doel, als de tegenstander thuisblijft.
}
opening-figures = -# De afstanden van de pionnen tot het midden van het doel zijn samen eerst { $before } en daarna { $after }.

days = { $count ->
    [one] { $count } dag
   *[other] { $count } dagen
}
puzzle-daily = ### Dagpuzzel ({ difficulty })
puzzle-extra = ### Puzzel ({ difficulty })
puzzle-task = **{ side } speelt en wint.** Er is maar één zet waarmee dat lukt.
puzzle-right = ✅ Goed zo! { side } antwoordt met **{ $move }**. En nu?
puzzle-solved = 🎉 **Opgelost!** Na { $moves } is { side } op weg naar de winst.
puzzle-revealed = De oplossing is **{ $moves }**.
puzzle-streak = -# 🔥 Je hebt de dagpuzzel { days } op rij opgelost. Je record is { $best }.
puzzle-streak-done = { puzzle-streak } De puzzel van vandaag heb je al gedaan.
button-show-solution = Toon oplossing
button-another-puzzle = Nog een: { difficulty }


## Endings for practice

practice-theme = { $theme ->
   *[two-kings] Twee dammen tegen één
    [king-and-man] Dam en schijf tegen een dam
    [trap] De ene dam vangt de andere
    [two-against-two] Twee dammen tegen twee
    [race] Twee schijven tegen twee
    [first-position] De ‘Eerste Stand’
    [three-kings] Drie dammen tegen twee
    [extra-man] Twee dammen en een schijf tegen twee dammen
    [third-position] De ‘Derde Stand’
}
practice-tip = 💡 { $theme ->
   *[two-kings] Wit verstopt zich in een hoek met twee velden. Ga met één dam die hoek in om Wit eruit te jagen.
    [king-and-man] Haal eerst dam met je schijf, en houd je dam dichtbij genoeg om de schijf te beschermen.
    [trap] Houd de witte dam tegen voordat die een hoek met twee velden bereikt, en zet hem aan de rand vast.
    [two-against-two] Houd de witte dammen bij de rand, en zoek een manier om ze allebei te slaan of er één vast te zetten.
    [race] Tel de stappen. Haal als eerste dam en houd de witte schijven tegen.
    [first-position] Jaag de witte dam uit zijn hoek. Dan moet de witte schijf naar voren en komt die in de weg te staan.
    [three-kings] Zet je dammen op een rij en dwing een ruil af. Dan is het twee dammen tegen één.
    [extra-man] Loop met je schijf achter je dammen naar de damlijn. Ruil alleen als je daarna nog wint.
    [third-position] De witte dammen houden je schijf tegen. Jaag ze weg voordat je met je schijf zet, en pas op met ruilen.
}
practice-moves = { $count ->
    [one] **{ $count } zet**
   *[other] **{ $count } zetten**
}
practice-task = 🎯 Je kunt in { practice-moves } winnen, hoe goed ik ook verdedig.
practice-winning = ✅ Je kunt nog steeds winnen, vanaf hier in { practice-moves }.
practice-drawn = ❌ **De winst is weg:** ik kan er nu remise van maken. Tik op **Zet terug** tot je weer kunt winnen.
practice-lost = ❌ **De winst is weg,** en nu kan ik winnen. Tik op **Zet terug** tot jij weer kunt winnen.
terms-practice = oefening: { practice-theme }
button-next-ending = Volgend eindspel
problem-unknown-ending = Dat eindspel heb ik niet. Kies { $themes }.


## The automatic level

name-bot-auto = kingme (auto)
auto-level = ⚖️ Ik speel deze partij op niveau **{ level }**, want dat past bij je oefenrating.
auto-between = ⚖️ Ik speel deze partij tussen niveau **{ $weaker }** en **{ $stronger }** in, want dat past bij je oefenrating.
practice-rating-change = 📈 Oefenrating: { $before } → **{ $after }** ({ $change })
button-next-level = Volgend niveau
stats-practice = - Oefenrating: **{ $rating }**, ongeveer zo sterk als mijn niveau ‘{ level }’
stats-practice-line = { game-short } (bot)


## Puzzles that fit

puzzle-theme = { $theme ->
   *[two-for-one] één om twee
    [three-for-two] twee om drie
    [big-jump] grote slag
    [sacrifice] offer
    [in-and-out] erin en eruit
    [crowning] dam halen
    [king-jump] slag met de dam
    [endgame] eindspel
    [fewest-moves] minste zetten
    [long-hop] lange sprong
    [make-room] ruimte maken
    [step-back] stap terug
}
puzzle-game = { $kind ->
   *[checkers] Dammen
    [chinese-checkers] Chinees dammen
}
# A puzzle of that game. Its plural adds an s.
puzzle-of-game = { $kind ->
   *[checkers] Dampuzzel
    [chinese-checkers] Chinese dampuzzel
}
puzzle-themes = -# 🏷️ { $themes }
puzzle-rating = -# Deze puzzel heeft rating { $rating }. Die van jou is { $own }.
puzzle-rating-change = 📈 Puzzelrating: { $before } → **{ $after }** ({ $change })
puzzle-refuted = ❌ Na **{ $tried }** antwoordt { side } met **{ $answer }**, en dan is de winst weg.
puzzle-retry = Probeer een andere zet. Met **Opnieuw** zet je eerst het bord terug.
puzzle-no-streak = -# Je hebt de oplossing gezien, dus deze puzzel telt niet mee voor je dagen op rij.
puzzle-fill = **Breng alle pionnen in { $count } zetten naar de bovenste hoek.** Dat kan maar op één manier. Tik op een pion en dan op een gaatje.
puzzle-fill-right = { $count ->
    [one] ✅ Goed zo! Je hebt nog **{ $count } zet**.
   *[other] ✅ Goed zo! Je hebt nog **{ $count } zetten**.
}
puzzle-slower = { $count ->
    [one] ❌ Na **{ $tried }** heb je nog { $count } zet nodig. Dat is { $extra } te veel.
   *[other] ❌ Na **{ $tried }** heb je nog { $count } zetten nodig. Dat is { $extra } te veel.
}
puzzle-filled = 🎉 **Opgelost!** Na { $moves } zijn alle pionnen binnen.
button-puzzle-again = Opnieuw
button-next-puzzle = Volgende puzzel
button-other-puzzle = { puzzle-of-game }
problem-theme-of-other-game = Dat thema hoort bij het andere spel: { puzzle-game }. Laat `spel` weg of kies een ander thema.
stats-puzzle-rating = { $count ->
    [one] **{ puzzle-of-game }s**: rating **{ $rating }** na { $count } puzzel
   *[other] **{ puzzle-of-game }s**: rating **{ $rating }** na { $count } puzzels
}


## Ratings and lists of games

leaderboard = ### Ranglijst { game }
leaderboard-month = ### Ranglijst { game }: deze maand
leaderboard-variants = -# Elke damvariant heeft eigen ratings. Met `/leaderboard variant` zie je een andere.
leaderboard-unqualified = -# Deze spelers hebben meer partijen nodig voor een medaille:
leaderboard-medals = -# Voor een medaille moet je { $games } ratingpartijen spelen, tegen minstens { $people } verschillende mensen.
leaderboard-month-rule = -# Hier begint iedereen elke maand op 1500, en alleen de partijen van deze maand tellen mee.
leaderboard-month-empty = Deze maand heeft hier nog niemand een ratingpartij gespeeld. Daag iemand uit met { game-command }!
button-this-month = Deze maand
button-all-time = Aller tijden
leaderboard-games = { $count ->
    [one] { $count } partij
   *[other] { $count } partijen
}
leaderboard-empty = Hier heeft nog niemand een ratingpartij gespeeld. Daag iemand uit met { game-command }!
leaderboard-players = { $count ->
    [one] -# { $count } speler. Een rating met een ? is nog een schatting: er zijn meer partijen nodig.
   *[other] -# { $count } spelers. Een rating met een ? is nog een schatting: er zijn meer partijen nodig.
}

stats = ### Statistieken van { $player }
stats-no-games = **{ game-title }**: hier nog geen partijen
stats-no-rating = **{ game-title }**: nog geen rating
stats-rating = **{ game-title }**: rating { $rating }
stats-results = { $company ->
   *[rated] - Met rating: { stats-tally }
    [unrated] - Zonder rating: { stats-tally }
    [bots] - Tegen bots: { stats-tally }
}
stats-tally = { $wins } gewonnen, { $draws } remise, { $losses } verloren
stats-head-to-head = - Partijen tegen { $player }: **{ $score }** ({ stats-tally })
stats-tournaments = 🏆 **Gewonnen toernooien**: { $count }
stats-crowd = - Met { $count } spelers: { $places }
stats-place = { $count } × { place } plaats
stats-shared = { $count } × remise
stats-streak = - Op rij gewonnen: nu { $count }, en het record is { $best }
stats-best-bot = - Sterkste verslagen bot: { level }
stats-puzzles = **Dagpuzzel**: nu { days } op rij, en het record is { $best }

games = { $count ->
    [1] ### Je partij
   *[other] ### Je { $count } partijen
}
games-none = Je hebt geen lopende partijen. Begin er een met { start-commands }.
games-your-move = 🟢 **Jij bent aan zet**, de tijd is { $when } om
games-challenge = 🟢 **Een uitdaging voor jou**
games-invited = 🟢 **Je bent uitgenodigd**
games-bot-thinking = ⏳ De bot denkt na
games-their-move = ⏳ Een ander is aan zet, de tijd is { $when } om
games-waiting = ⏳ Wachten op spelers
games-crowd = { $title } met { $count } spelers: { $link }
games-pair = { $title } met { $player }: { $link }
games-alone = { $title }: { $link }
directory = Er zijn hier meerdere partijen. Welke bedoel je?
directory-game = { game-title }: { $players }
directory-waiting = { game-title }, nog niet begonnen: { $players }
games-unreadable = { $count ->
    [one] ⚠️ { $count } van je partijen is nu even niet te lezen. Die blijft bewaard, en de beheerder van deze bot weet ervan.
   *[other] ⚠️ { $count } van je partijen zijn nu even niet te lezen. Ze blijven bewaard, en de beheerder van deze bot weet ervan.
}


## Settings and privacy

settings = ### Je instellingen
settings-board-turns = Als twee mensen spelen, **draait** een plat bord wanneer jij aan zet bent, zodat jouw kant onderaan staat. { settings-board-otherwise }
settings-board-fixed = Als twee mensen spelen, **draait het bord niet** wanneer jij aan zet bent. Bij dammen staat Wit onderaan, en op de ster staat Rood bovenaan. { settings-board-otherwise }
settings-board-otherwise = Speel je alleen tegen bots, dan sta je altijd onderaan.
settings-pings = Je wordt **gepingd** als iemand je uitnodigt om te spelen. Ben je even weg, dan krijg je ook een ping als je aan zet bent tegen een mens, of als die partij eindigt.
settings-no-pings = Je wordt **nooit gepingd**. `/games` laat zien wat er op je wacht.
settings-classic = Afbeeldingen hebben de **klassieke** kleuren.
settings-high-contrast = Afbeeldingen hebben een **hoog contrast**.
settings-scope = -# Deze instellingen gelden in elke server, vanaf je volgende bord. Een gedeeld bord volgt de instellingen van de speler die aan zet is.
button-board-fixed = Bord niet draaien
button-board-turns = Bord draaien
button-no-pings = Pings uit
button-pings = Pings aan
button-high-contrast = Hoog contrast
button-classic = Klassieke kleuren

forget-question =
    Zal ik je vergeten? **Dit kun je niet ongedaan maken.**
    - Je geeft je lopende partijen op en verlaat je toernooien. Je uitdagingen worden geannuleerd.
    - Je ratings, uitslagen, reeksen en instellingen worden gewist, in elke server.
    - Je tegenstanders houden hun partijen, met ‘{ name-anonymous }’ in plaats van je naam.
    -# Berichten die al in Discord staan, blijven daar. Mijn reservekopieën vergeten je binnen een week. Wil je alles houden? Sluit dit bericht dan.
button-forget-me = Ja, vergeet me
forgotten = Ik ben je vergeten. Als je weer gaat spelen, begin je als nieuwe speler.


## Suggestions while a command is typed

suggest-nearer = { $count ->
    [one] { $move }  ({ $count } stap dichterbij)
   *[other] { $move }  ({ $count } stappen dichterbij)
}
suggest-jump = { $move }  (slaat er { $count })
suggest-board = { $board }  ({ $shape ->
    [solid] ruimtelijk
   *[flat] plat
}, { $holes } gaatjes, { $most ->
    [2] 2 spelers
   *[other] 2 tot { $most } spelers
})
suggest-running = bezig
suggest-over = afgelopen
suggest-versus = {" tegen "}


## Captions in pictures, which have little room

caption-goal = Doel van { side }
caption-forward = Naar het doel
caption-repeat = Twee keer getoond
caption-ratings-axis = Van de eerste tot de laatste partij
caption-no-ratings = Nog geen ratingpartijen


## Pictures in words, for people who cannot see them

alt-checkers = Een bord voor { game }, met { side } onderaan.
alt-chinese = Chinees dammen op het bord ‘{ $board }’.
alt-turn = { side } is aan zet.
alt-no-move = { side } kan niet zetten.
alt-over = De partij is afgelopen.
alt-men = { side } heeft schijven op { $squares }.
alt-kings = { side } heeft dammen op { $squares }.
alt-last-move = De laatste zet was { $move }.
alt-taken = Die sloeg { $pieces }.
alt-taken-man = een schijf op { $square }
alt-taken-king = een dam op { $square }
alt-must-jump = { side } moet slaan vanaf { $squares }.
alt-arrows = Pijlen wijzen { $moves } aan.
alt-opening = De beste opening is { $moves }.
alt-picked = De pion op { $peg } is gekozen.
alt-reach = Die kan naar { $holes }.
alt-pegs = { side } staat op { $holes }.
alt-trails = { $count ->
    [1] Laatste zet: { $moves }.
   *[other] Laatste zetten: { $moves }.
}
alt-trail = { side } { $move }
alt-goal = Het doel van { side } is { $holes }.
alt-ratings = Een grafiek van ratings.
alt-rating = { $label }: { $now }.
alt-rating-line = { $label }: van { $first } naar { $now }, met { $best } als hoogste.
alt-no-ratings = Nog geen ratingpartijen.
alt-graph = Eronder staat een grafiek van de partij, met een markering na beurt { $number }.
alt-mistakes = Fouten in beurt { $numbers }.
alt-film = Een filmpje van de hele partij: { $moves }


## Why a request is refused

problem-other-bot = Andere bots kunnen niet meespelen. Laat `tegenstander` weg om tegen mij te spelen.
problem-open-with-opponent = Met `open` mag iedereen tegen je spelen, en met `tegenstander` kies je één persoon. Gebruik er maar één van.
problem-lobby-with-opponent = Met meer dan twee spelers noem je je vrienden bij `uitnodigen`, niet bij `tegenstander`. Wil je alle kleuren op één apparaat spelen, kies dan jezelf als `tegenstander`.
problem-invite-with-others = `uitnodigen` bepaalt wie er mee mag doen, dus laat `tegenstander` en `open` weg.
problem-invite-for-two = `uitnodigen` is voor drie of meer `spelers`. Wil je tegen één vriend spelen, kies die dan als `tegenstander`.
problem-not-mentions = Bij `uitnodigen` kun je alleen andere mensen invullen, geen bots, rollen of losse namen. Typ @ en kies elke vriend uit de lijst.
problem-too-many-guests = Je kunt hoogstens { $count } mensen uitnodigen.
problem-chinese-only = `bord` en `spelers` zijn alleen voor Chinees dammen.
problem-checkers-only = `variant` is alleen voor dammen, niet voor Chinees dammen.
problem-bad-fen = Die stand kan ik niet lezen: { $cause }. Een FEN ziet er zo uit: `{ $fen }`. Een andere damvariant kies je met `variant`.
problem-over-already = In die stand kan de eerste speler niet zetten, dus de partij zou al afgelopen zijn.
problem-no-pieces = In die stand heeft { side } geen stukken, dus de partij zou al afgelopen zijn.
problem-unknown-board = Er is geen bord met die naam. Wel zijn er bijvoorbeeld { $boards }.
problem-bad-option = Die waarde kan niet bij `{ $option }`. Kies er een uit de lijst.
problem-forced-private = Discord laat mijn antwoorden hier alleen aan jou zien, dus niemand anders zou dit zien. Vraag een moderator om mij aan de server toe te voegen, of om externe apps toe te staan.
problem-nobody-else-here = Niemand anders kan dit gesprek zien. Daag mensen uit in een server of een groepschat.
problem-seated =
    Je speelt hier al een partij: { $link }
    Speel die eerst uit of geef op. Je kunt in elk kanaal één partij spelen.
problem-channel-full = In dit kanaal zijn al { $count } partijen bezig. Wacht tot er een is afgelopen, of gebruik een thread of een ander kanaal.
problem-too-many-own-games = { $count ->
    [one] Je hebt { $count } lopende partij. Speel die eerst uit: je vindt hem met `/games`.
   *[other] Je hebt { $count } lopende partijen. Speel er eerst een uit: je vindt ze met `/games`.
}
problem-too-many-games = Meer partijen kan ik nu niet aan. Probeer het later nog eens.
problem-already-watching = Er zijn hier al bots aan het spelen: { $link }
problem-rematch-pending = Je hebt al om revanche gevraagd. Die begint zodra iedereen ja heeft gezegd.
problem-no-rematch = Alleen de spelers van die partij kunnen revanche nemen. Begin zelf een partij met { start-commands }.
problem-no-rematch-paired = Bij een toernooipartij is er geen revanche. Een vriendschappelijke partij begin je met { start-commands }.
problem-rematch-gone = Een revanche kan niet, want je tegenstander heeft mij gevraagd om vergeten te worden. Begin een nieuwe partij met { start-commands }.
problem-no-game = Je hebt geen partij in dit kanaal. Begin er een met { start-commands }, of kijk bij `/games`.
problem-no-game-of = { $player } heeft geen partij in dit kanaal.
problem-no-game-of-bot = Er speelt geen bot in dit kanaal.
problem-which-game = Er zijn hier meerdere partijen. Noem bij `speler` iemand uit de partij die je bedoelt.
problem-nothing-finished = Hier is nog geen partij gespeeld. Begin er een met { start-commands }.
problem-nothing-to-review = Hier is nog geen partij afgelopen. Wil je terugblikken op een partij van ergens anders, geef de notatie dan als `pdn` of `bestand`.
problem-unknown-game = Die partij vind ik niet bij jouw partijen of die van dit kanaal. Kies er een uit de lijst.
problem-unreadable = De notatie van die partij is nu even niet te lezen. Die blijft bewaard, en de beheerder van deze bot weet ervan.
problem-answer-refused = Sorry, Discord nam mijn antwoord niet aan. De beheerder van deze bot weet ervan. Als je een zet hebt gedaan, telt die: `/board` laat je partij zien.
problem-unknown-button = Die knop wordt niet meer gebruikt. `/board` laat je partij zien.
problem-needs-server = Ratings horen bij een server, dus vraag het in een server.
problem-not-a-person = Bots hebben geen rating.
problem-still-running = Die partij is nog bezig. Na afloop kun je erop terugblikken.
problem-own-running-game = Die zetten komen uit een ratingpartij of toernooipartij die je nog speelt. Je kunt erop terugblikken als die is afgelopen.
problem-one-source = Vul er maar één in: `spel`, `pdn`, `bestand` of `stand`.
problem-too-large = Dat bestand is groter dan 1 MB. Stuur een kleiner bestand.
problem-too-long = Die partij is te lang voor een terugblik: de grens is { $count } beurten.
problem-not-downloaded = Ik kon dat bestand niet bij Discord ophalen. Probeer het nog eens.
problem-not-text = In dat bestand staat geen tekst die ik kan lezen, dus ik heb er geen dampartij in gevonden. Als het een notatie is, sla die dan op als UTF-8.
problem-no-game-in-text = Daarin heb ik geen dampartij gevonden. Een notatie ziet er zo uit: `1. 11-15 23-19 2. 8-11`. Een andere damvariant kies je met `variant`.
problem-other-record = Daarin heb ik geen dampartij gevonden: { $cause }.
problem-bad-record = Die notatie kan ik niet naspelen: { $cause }.
problem-review-expired = Die notatie ben ik vergeten. Stuur hem opnieuw met `/review`.
problem-replayed-just-now = Dat filmpje is net al geplaatst.
problem-puzzle-gone = Die puzzel is vervangen. Met `/puzzle` krijg je die van vandaag.
problem-too-deep = Dat zou te lang duren. Vraag op dit bord om 1 tot en met { $count } zetten.
problem-too-fast = Dat is te veel tegelijk. Wacht even en probeer het nog eens.
problem-busy = Daar heb ik het nu even te druk voor. Probeer het zo nog eens.
problem-shutting-down = Ik start opnieuw op. Je partijen zijn veilig: probeer het zo nog eens.
problem-store-down = Sorry, ik kan nu even niet bij mijn opslag. Je partijen zijn veilig en hun klokken staan stil: probeer het straks nog eens.
problem-fault = Sorry, er ging bij mij iets mis. Probeer het nog eens.

refusal-no-longer-open = Die uitnodiging geldt niet meer. Begin zelf een partij met { start-commands }.
refusal-own-challenge = Dat is je eigen uitdaging. Wacht op antwoord of tik op ‘Annuleren’.
refusal-not-challenged = Die uitdaging is voor iemand anders. Daag zelf iemand uit met { start-commands }.
refusal-not-creator = Dat kan alleen degene die de partij heeft geopend: { $player }.
refusal-not-anonymous-creator = Dat kan alleen degene die de partij heeft geopend.
refusal-already-joined = Je hebt daar al een plek.
refusal-not-joined = Je hebt daar geen plek, dus je kunt de partij niet verlaten.
refusal-not-invited = Die partij is alleen voor wie is uitgenodigd. Begin er zelf een met { start-commands }.
refusal-nobody-to-remove = Er heeft daar nog niemand anders een plek.
refusal-others-seated =
    Wil je de partij verlaten? Jij hebt hem geopend, dus dan gaat hij voor niemand door.
    -# Wil je blijven? Sluit dit bericht dan gewoon.
refusal-game-over = Die partij is afgelopen.
refusal-not-started = Die partij is nog niet begonnen.
refusal-not-playing = Je speelt niet mee in die partij. Begin er zelf een met { start-commands }.
refusal-not-your-turn = Je bent niet aan de beurt: { $player } is aan zet.
refusal-bots-turn = Je bent niet aan de beurt: de bot denkt na.
refusal-stale = Die knop hoort bij een eerdere stand, dus er is niets gebeurd. `/board` laat zien hoe de partij er nu voor staat.
refusal-offer-gone = Daar is het te laat voor. De vraag is beantwoord of ingetrokken, of de partij ging verder.
refusal-already-agreed = Je hebt al ja gezegd. Nu moeten de anderen nog antwoorden.
refusal-draw-too-soon = { $count ->
    [one] Je vorige aanbod is afgewezen. Doe nog { $count } zet, dan mag je weer remise aanbieden.
   *[other] Je vorige aanbod is afgewezen. Doe nog { $count } zetten, dan mag je weer remise aanbieden.
}
refusal-undo-too-soon = { $count ->
    [one] Je vorige verzoek is geweigerd. Doe nog { $count } zet, dan mag je het weer vragen.
   *[other] Je vorige verzoek is geweigerd. Doe nog { $count } zetten, dan mag je het weer vragen.
}
refusal-own-question = Je { question } wacht nog op antwoord. Je kunt het intrekken.
refusal-question-waiting = Eén vraag tegelijk: er wacht nog een { question } op antwoord.
refusal-not-asker = Alleen de speler die het vroeg, kan het intrekken.
refusal-seat-gone = Er is niets gebeurd, want je speelt niet meer met die kleur.
refusal-nothing-to-undo = Je hebt geen zet om terug te nemen.
refusal-no-hints = In een toernooipartij zijn er geen hints. Na afloop kun je erop terugblikken.
refusal-no-takebacks = In een toernooipartij mag je geen zetten terugnemen.
refusal-not-dead = De partij is verdergegaan, dus je kunt niet meer stoppen zonder uitslag.
refusal-not-moderator = Om partijen van anderen te beëindigen, heb je de machtiging ‘Berichten beheren’ nodig.
refusal-moderator-playing = Je speelt zelf mee in die partij, dus je kunt hem niet beëindigen. Gebruik `/draw` of `/resign`.
refusal-not-starter = Alleen een moderator of degene die de partij is begonnen, kan hem stoppen.


## What is wrong with a move, a set-up or an opening

move-game-over = De partij is afgelopen.
    .clause = de partij is afgelopen
move-other-game = Die zet hoort bij het andere spel.
    .clause = die zet hoort bij het andere spel
move-not-squares = Een zet bestaat uit de { $squares ->
   *[numbers] nummers
    [letters] namen
} van de velden, zoals { $step } of { $jump }.
    .clause = een zet bestaat uit de { $squares ->
       *[numbers] nummers
        [letters] namen
    } van de velden, zoals { $step } of { $jump }
move-no-such-square = De velden hebben de nummers 1 tot en met { $count }.
    .clause = de velden hebben de nummers 1 tot en met { $count }
move-no-such-lettered-square = De stukken staan alleen op de donkere velden, van a1 tot en met h8.
    .clause = de stukken staan alleen op de donkere velden, van a1 tot en met h8
move-no-piece = Er staat geen stuk op { $square }.
    .clause = er staat geen stuk op { $square }
move-not-your-piece = Het stuk op { $square } is van { side }, maar { other-side } is aan zet.
    .clause = het stuk op { $square } is van { side }, maar { other-side } is aan zet
move-must-jump = Je moet slaan: { $moves }.
    .clause = je moet slaan: { $moves }
move-jump-goes-on = Je moet verder slaan: { $moves }.
    .clause = je moet verder slaan: { $moves }
move-most-pieces = Meerslag gaat voor, dus je moet zo veel mogelijk stukken slaan: { $moves }.
    .clause = meerslag gaat voor, dus je moet zo veel mogelijk stukken slaan: { $moves }
move-with-king = Een dam kan er net zo veel slaan, dus je moet met de dam slaan: { $moves }.
    .clause = een dam kan er net zo veel slaan, dus je moet met de dam slaan: { $moves }
move-most-kings = Als je op meer manieren evenveel stukken kunt slaan, moet je zo veel mogelijk dammen slaan: { $moves }.
    .clause = als je op meer manieren evenveel stukken kunt slaan, moet je zo veel mogelijk dammen slaan: { $moves }
move-king-soonest = Als je op meer manieren evenveel stukken en dammen kunt slaan, moet je zo vroeg mogelijk een dam slaan: { $moves }.
    .clause = als je op meer manieren evenveel stukken en dammen kunt slaan, moet je zo vroeg mogelijk een dam slaan: { $moves }
move-man-takes-king = Een schijf mag geen dam slaan.
    .clause = een schijf mag geen dam slaan
move-man-takes-king-must-jump = Een schijf mag geen dam slaan, maar je moet wel slaan: { $moves }.
    .clause = een schijf mag geen dam slaan, maar je moet wel slaan: { $moves }
move-men-step-forward = Het stuk op { $square } is geen dam, dus het mag alleen achteruit om te slaan.
    .clause = het stuk op { $square } is geen dam, dus het mag alleen achteruit om te slaan
move-men-go-forward = Het stuk op { $square } is geen dam, dus het mag alleen vooruit.
    .clause = het stuk op { $square } is geen dam, dus het mag alleen vooruit
move-occupied = Er staat al een stuk op { $square }.
    .clause = er staat al een stuk op { $square }
move-square-out-of-reach = Het stuk op { $from } kan niet naar { $to }: het schuift één veld schuin, of springt over een stuk van de tegenstander.
    .clause = het stuk op { $from } kan niet naar { $to }: het schuift één veld schuin, of springt over een stuk van de tegenstander
move-square-out-of-flight = Het stuk op { $from } kan niet naar { $to }: een schijf schuift één veld schuin, en een dam gaat schuin zo ver als de weg vrij is.
    .clause = het stuk op { $from } kan niet naar { $to }: een schijf schuift één veld schuin, en een dam gaat schuin zo ver als de weg vrij is
move-ambiguous = Dat kan meer dan één zet zijn: { $moves }.
    .clause = dat kan meer dan één zet zijn: { $moves }
move-not-holes = Een zet bestaat uit het gaatje van de pion en het gaatje waar hij heen gaat, zoals { $example }.
    .clause = een zet bestaat uit het gaatje van de pion en het gaatje waar hij heen gaat, zoals { $example }
move-no-such-hole = Dit bord heeft geen gaatje { $hole }.
    .clause = dit bord heeft geen gaatje { $hole }
move-no-peg = Er staat geen pion op { $hole }.
    .clause = er staat geen pion op { $hole }
move-not-your-peg = De pion op { $hole } is van een andere speler.
    .clause = de pion op { $hole } is van een andere speler
move-same-hole = De pion op { $hole } moet in een ander gaatje eindigen.
    .clause = de pion op { $hole } moet in een ander gaatje eindigen
move-blocked = De pion op { $hole } zit vast: hij kan nergens heen stappen of springen.
    .clause = de pion op { $hole } zit vast: hij kan nergens heen stappen of springen
move-taken = { $to } is bezet. De pion op { $from } kan naar { $holes }.
    .clause = { $to } is bezet. De pion op { $from } kan naar { $holes }
move-hole-out-of-reach = Geen enkele stap of reeks sprongen gaat van { $from } naar { $to }. Die pion kan naar { $holes }.
    .clause = geen enkele stap of reeks sprongen gaat van { $from } naar { $to }. Die pion kan naar { $holes }
move-hop-taken = De pion kan niet van { $from } naar { $to } springen, want { $to } is bezet.
    .clause = de pion kan niet van { $from } naar { $to } springen, want { $to } is bezet
move-hop-is-step = De pion kan niet van { $from } naar { $to } springen. Dat is een stap, en een stap is al een hele zet.
    .clause = de pion kan niet van { $from } naar { $to } springen. Dat is een stap, en een stap is al een hele zet
move-hop-over-nothing = De pion kan niet van { $from } naar { $to } springen, want er staat geen pion tussen om overheen te springen.
    .clause = de pion kan niet van { $from } naar { $to } springen, want er staat geen pion tussen om overheen te springen
move-hop-not-in-line = De pion kan niet in één sprong van { $from } naar { $to }. Noem elk gaatje waar hij landt, of alleen het eerste en het laatste.
    .clause = de pion kan niet in één sprong van { $from } naar { $to }. Noem elk gaatje waar hij landt, of alleen het eerste en het laatste

setup-players = Dit bord is voor { $counts } spelers.
    .clause = dit bord is voor { $counts } spelers
setup-players-elsewhere = Dit bord is voor { $counts } spelers. Kies voor { $count } spelers het bord { $boards }.
    .clause = dit bord is voor { $counts } spelers. Kies voor { $count } spelers het bord { $boards }
setup-pegs-need-two = Alleen in een partij met twee spelers kun je een ander aantal pionnen kiezen.
    .clause = alleen in een partij met twee spelers kun je een ander aantal pionnen kiezen
setup-pegs = Op dit bord kan elke speler 1 tot en met { $count } pionnen hebben.
    .clause = op dit bord kan elke speler 1 tot en met { $count } pionnen hebben
setup-homes-overlap = Met ieder { $count } pionnen zouden de twee startgebieden op dit bord elkaar overlappen.
    .clause = met ieder { $count } pionnen zouden de twee startgebieden op dit bord elkaar overlappen

opening-no-moves = Een opening heeft minstens 1 zet.
    .clause = een opening heeft minstens 1 zet
opening-too-deep = Dat zou te lang duren: op dit bord kan ik hoogstens { $count } zetten aan.
    .clause = dat zou te lang duren: op dit bord kan ik hoogstens { $count } zetten aan
opening-blocked = Op dit bord kan de eerste speler pas zetten als iemand anders heeft gezet.
    .clause = op dit bord kan de eerste speler pas zetten als iemand anders heeft gezet
opening-stopped = Het zoeken is gestopt.
    .clause = het zoeken is gestopt


## What is wrong with a FEN or a record. These are only ever said after a colon.

fen-too-long = een FEN heeft hoogstens { $count } tekens
fen-turn = een FEN begint met de kleur die aan zet is, B voor { side } of W voor Wit, zoals in { $fen }
fen-lists = een FEN heeft één lijst met velden na W en één na B, zoals in { $fen }
fen-item = in de FEN staat bij { side } iets wat geen veld is. Bij { game } ziet een veld eruit als { $man }, of als { $king } voor een dam
fen-no-such-square = in de FEN staat bij { side } een veld dat niet bestaat. Bij { game } lopen de velden van 1 tot en met { $count }
fen-no-such-lettered-square = in de FEN staat bij { side } een verkeerd veld. Bij { game } speel je alleen op de donkere velden van a1 tot en met h8
fen-twice = in de FEN staan twee stukken op veld { $square }
fen-empty = in de FEN staan geen stukken

record-move = zet { $number } ({ $move }): { $cause }
record-first-move = { record-move }. Misschien is dit een andere damvariant. Kies dan de juiste variant
record-variant = dit is { $variant ->
    [chess] schaken
    [canadian] Canadees dammen
    [czech] Tsjechisch dammen
    [turkish] Turks dammen
    [thai] Thais dammen
    [frisian] Fries dammen
    [frysk] Frysk!
    [spantsiretti] Spantsiretti-dammen
    [antidraughts] antidammen
    [breakthrough] doorbraakdammen
    [armenian] Armeens dammen
    [bashni] Basjni
    [dameo] Dameo
    [giveaway] weggeefdammen
    [lasca] Lasca
    [suicide] verliesdammen
   *[unknown] een andere damvariant
}, en dat speelt kingme niet
record-set-up = de beginstand klopt niet: { $cause }
record-not-a-number = het label { $tag } is geen getal
record-unknown-finish = het label Finish moet "one" of "most" zijn
record-unknown-board = de partij is gespeeld op het bord ‘{ $board }’, en dat ken ik hier niet
record-changed-board = de partij is gespeeld op een andere versie van het bord ‘{ $board }’, en die ken ik hier niet
record-layout = zet { $number }: { $flaw }
record-header = het gaat al voor de eerste zet mis, want { $flaw }
flaw-open-comment = een opmerking wordt nergens afgesloten
flaw-open-variation = een zijvariant wordt nergens afgesloten
flaw-open-tag = een label wordt niet binnen { $count } bytes afgesloten
flaw-new-set-up = de stukken worden tussen de zetten opnieuw opgezet, en dat kan kingme niet volgen
flaw-too-deep = de zijvarianten zitten meer dan { $count } lagen diep in elkaar
flaw-too-many-tags = er zijn meer dan { $count } labels
flaw-too-long = de partij is langer dan { $count } beurten
flaw-too-many-readings = de slagen tot hier zijn op meer dan { $count } manieren te lezen: geef steeds de hele route


## A server's set-up

setup = ### De instellingen van deze server
setup-off = { $setting ->
   *[channel] ⚪ `kanaal` staat uit: partijen kunnen in elk kanaal beginnen.
    [threads] ⚪ `threads` staat uit: partijen worden in het kanaal zelf gespeeld.
    [puzzle] ⚪ `puzzel` staat uit: ik plaats geen dagpuzzel.
    [champion] ⚪ `kampioen` staat uit: de winnaar van een toernooi krijgt geen rol.
    [variant] ⚪ `variant` staat uit: ‘dammen’ betekent Amerikaans dammen.
}
setup-channel = 🟢 `kanaal`: partijen beginnen alleen in { $channel } en de threads daarvan.
setup-threads = 🟢 `threads`: elke partij tussen mensen krijgt een eigen thread.
setup-puzzle = 🟢 `puzzel`: ik plaats elke dag een puzzel in { $channel }.
setup-champion = 🟢 `kampioen`: { $role } gaat naar de winnaar van elk wekelijks of maandelijks toernooi.
setup-variant = 🟢 `variant`: ‘dammen’ betekent { game }, tenzij een speler iets anders kiest.
setup-how = -# Wil je iets veranderen, vul die optie dan in bij `/setup`. Wil je iets uitzetten, kies het dan bij `uitzetten`.
setup-unchecked = ⚠️ Ik kon mijn machtigingen nu even niet opzoeken. Gebruik `/setup` opnieuw om ze te controleren.
setup-channel-gone = Dat kanaal bestaat niet meer, dus dit doet niets. Kies een ander kanaal.
setup-lacks-in = Geef me alsjeblieft { $permissions } in { $channel }, anders werkt dit niet.
setup-lacks = Geef me alsjeblieft { $permissions }, anders werkt dit niet.
setup-permission = { $permission ->
   *[view-channel] **Kanaal bekijken**
    [send-messages] **Berichten verzenden**
    [attach-files] **Bestanden bijvoegen**
    [create-threads] **Openbare threads maken**
    [send-in-threads] **Berichten verzenden in threads**
    [manage-roles] **Rollen beheren**
}
role-gone = Die rol bestaat niet meer.
role-powerful = Die rol heeft machtigingen, en die mag niemand winnen. Zet ze allemaal uit, of gebruik een nieuwe rol zonder machtigingen.
role-powerful-in = Die rol heeft machtigingen in { $channel }, en die mag niemand winnen. Haal de rol uit de lijst van dat kanaal, of gebruik een nieuwe rol.
role-not-given = Die rol kan niet aan één persoon worden gegeven. Maak een nieuwe rol zonder machtigingen.
role-too-high = Die rol staat boven de mijne, dus ik kan hem niet geven. Sleep hem in de rollenlijst van de server onder de mijne.
problem-bad-role = { $fault } Er is niets veranderd.
problem-role-unchecked = Ik kon die rol niet opzoeken, dus er is niets veranderd. Controleer of ik in deze server zit en probeer het nog eens.
problem-not-manager = Dat kan alleen iemand met de machtiging ‘Server beheren’.
problem-only-in-servers = Dat werkt alleen in een server.
problem-set-and-cleared = Je vraagt me om `{ $option }` in te stellen én uit te zetten. Kies een van de twee.
problem-games-channel = In deze server beginnen partijen in { $channel }. Tot daar!

thread-name = { game-title }: { $players }
thread-name-round = Ronde { $round }: { $players }
thread-playing = 🧵 { $players } zijn aan het spelen. Open de thread hieronder om het bord te zien.
thread-played =
    🧵 { $players } hebben in de thread hieronder gespeeld.
    { $result }
thread-moved = Die partij wordt gespeeld in { $thread }.
thread-plea = ⚠️ Ik kan geen threads maken voor de partijen van deze ronde. Geef me hier alsjeblieft de machtiging **Openbare threads maken**. Tot die tijd loopt er geen klok.

puzzle-post = Tik op **Oplossen** om het te proberen. Alleen jij ziet je zetten.
puzzle-solvers = 🏅 De puzzel van gisteren is opgelost door { $players }.
button-solve = Oplossen

everyones-games = ### Partijen in deze server
everyones-games-none = Er speelt hier nu niemand. Met `/checkers open:True` vraag je wie er zin heeft.
everyones-games-open = 🟢 **Je kunt meedoen** aan { $game }: { $link }
everyones-games-running = 👀 { $game }: { $link }
everyones-games-partial = -# Ik kon niet nagaan welke andere kanalen je mag zien, dus de partijen daar staan er niet bij.

help-tournaments =
    ### Een club, 1 van 2: toernooien
    - `/tournament` opent een toernooi in dit kanaal. Tik op **Meedoen** om mee te spelen. Wie het heeft geopend, tikt op **Starten**, tenzij het op een vaste tijd begint.
    - Ik deel elke ronde in en ping je in de thread van je eigen partij. Er zijn geen hints, en je mag geen zetten terugnemen.
    - Winst is 1 punt en remise is ½. Blijft er geen tegenstander voor je over, dan krijg je een gratis punt.
    - Bij het **Zwitsers systeem** speel je tegen mensen met ongeveer evenveel punten. Bij een **rondtoernooi** speel je tegen iedereen. Bij een **afvaltoernooi** ligt de verliezer eruit.
    - Als je helemaal niet zet, verlies je die partij. De tweede keer lig je eruit. Ook met **Verlaten** stap je uit het toernooi.
    - **Klassement** laat de punten zien, en met **Exporteren** krijg je alle partijen.
    - Wil je maar één partij spelen, probeer dan `/checkers open:True` of `/games everyone:True`.
help-setup =
    ### Een club, 2 van 2: een server instellen
    Iedereen met de machtiging ‘Server beheren’ kan `/setup` gebruiken. Je ziet dan deze opties, en de machtigingen die ik ervoor nodig heb:
    - `kanaal` houdt alle partijen in één kanaal.
    - `threads` geeft elke partij een thread, zodat één persoon er meer tegelijk kan spelen.
    - `puzzel` plaatst elke dag een puzzel.
    - `kampioen` is een rol voor de winnaar van een toernooi dat steeds terugkomt: `/tournament repeat:weekly`.
    - `variant` bepaalt welke damvariant er wordt gespeeld, tenzij iemand een andere kiest.
    - `taal` bepaalt de taal van de berichten die iedereen ziet.
    - `uitzetten` zet een optie weer uit.


## Tournaments

tournament-nameless = Toernooi { game }
tournament-format = { $format ->
   *[swiss] Zwitsers systeem
    [round-robin] Rondtoernooi
    [knockout] Afvaltoernooi
}
tournament-explained = { $format ->
   *[swiss] Elke ronde speel je tegen iemand met ongeveer evenveel punten. Wie de meeste punten heeft, wint.
    [round-robin] Iedereen speelt één keer tegen iedereen. Wie de meeste punten heeft, wint.
    [knockout] Win je, dan ga je door naar de volgende ronde. Verlies je, dan lig je eruit.
}
tournament-rounds = { $count ->
    [one] { $count } ronde
   *[other] hoogstens { $count } rondes
}
tournament-repeats = { $repeat ->
   *[weekly] elke week
    [monthly] elke maand
}
tournament-starts = Tik op **Meedoen** om mee te spelen. Het begint { $when }, op { $date }.
tournament-waits = Tik op **Meedoen** om mee te spelen. Het begint als { $creator } op **Starten** tikt.
tournament-waits-for-moderator = Tik op **Meedoen** om mee te spelen. Het begint als een moderator op **Starten** tikt.
tournament-entrants = { $count ->
    [0] Er doet nog niemand mee. Er is plek voor { $most } spelers.
   *[other] **Spelers ({ $count } van de { $most }):** { $players }
}
tournament-round = **Ronde { $round } van { $rounds }.** { $count ->
    [one] Er is één partij bezig, in een eigen thread.
   *[other] Er zijn { $count } partijen bezig, elk in een eigen thread.
}
tournament-find-game = -# Je vindt je partij door op mijn ping te tikken, of met `/games`.
tournament-game = { $first } speelt tegen { $second }
tournament-more-games = { $count ->
    [one] Er is nog één partij.
   *[other] Er zijn nog { $count } partijen.
}
tournament-byes = { $count ->
    [one] { $players } is deze ronde vrij en krijgt een gratis punt.
   *[other] { $players } zijn deze ronde vrij en krijgen een gratis punt.
}
tournament-won = { $winner } heeft het toernooi gewonnen!
tournament-picture = -# De afbeelding toont de spelers met het nummer van hun plaats. Bij **Klassement** zie je wie wie is.
tournament-no-winner = Het is zonder winnaar geëindigd, omdat te veel spelers zijn gestopt.
tournament-cancelled = Het toernooi is geannuleerd.
tournament-too-few = Het toernooi ging niet door, omdat er minder dan twee mensen meededen.
tournament-lapsed = Het toernooi is gesloten, omdat niemand het heeft gestart.
tournament-one-at-a-time = Dit kanaal heeft al een toernooi. Je kunt een nieuw toernooi openen als dat is afgelopen, of in een ander kanaal.
tournament-withdrawn = Je hebt het toernooi verlaten en krijgt geen partijen meer.
tournament-withdrawn-playing = Je hebt het toernooi verlaten en krijgt geen partijen meer. De partij die je nu speelt, telt nog mee: speel die uit of geef op.
tournament-cancel-question =
    Wil je dit toernooi annuleren? De lopende partijen eindigen dan zonder uitslag, en niemand wint. Als het steeds terugkomt, stopt dat ook.
    -# Moet het doorgaan? Sluit dit bericht dan gewoon.
tournament-export = { $count ->
    [0] **{ $title }** heeft nog geen partijen.
    [one] De enige partij van **{ $title }**.
   *[other] Alle { $count } partijen van **{ $title }**.
}
tournament-export-lacks = { $count ->
    [one] Eén andere partij is niet te lezen en zit er niet bij.
   *[other] { $count } andere partijen zijn niet te lezen en zitten er niet bij.
}
button-yes-cancel = Ja, annuleren
button-standings = Klassement
button-export = Exporteren

standings = Het klassement in ronde { $round } van { $rounds }.
standings-final = Het eindklassement.
standings-cancelled = Het klassement toen het toernooi werd geannuleerd, in ronde { $round }.
standings-tie-breaks = Evenveel punten? Dan beslissen de getallen tussen haakjes. Het eerste telt de punten van je tegenstanders op (Buchholz, of weerstandspunten). Het tweede telt de punten op van wie je hebt verslagen, en de helft bij remise (Sonneborn-Berger).
standings-withdrawn = { $line } · gestopt

tournament-needs-channel = Een toernooi heeft een tekstkanaal in een server nodig, waar elke partij een eigen thread kan krijgen. Gebruik `/tournament` daar.
tournament-needs-threads = Elke toernooipartij heeft een eigen thread, dus ik heb hier de machtigingen **Openbare threads maken** en **Berichten verzenden in threads** nodig. Vraag een moderator om me die te geven.
tournament-needs-manager = Voor een toernooi dat steeds terugkomt, heb je de machtiging **Server beheren** nodig. Laat `herhalen` weg voor een los toernooi.
tournament-long-name = De `naam` van een toernooi mag hoogstens { $most } tekens hebben.
tournament-bad-rounds = `rondes` moet een getal van 1 tot en met { $most } zijn.
tournament-swiss-only = `rondes` is alleen voor het Zwitsers systeem. Bij de andere systemen beslist het aantal spelers.
tournament-chinese-only = `bord` is alleen voor Chinees dammen.
tournament-checkers-only = `regels` is alleen voor dammen.
tournament-server-full = Deze server heeft al { $most } open of lopende toernooien, en meer kan niet. Probeer het opnieuw als er een is afgelopen.
tournament-too-many = Meer toernooien kan ik nu niet aan. Probeer het later nog eens.
tournament-started-already = Dit toernooi is al begonnen.
tournament-over = Dit toernooi is afgelopen. Met `/tournament` open je een nieuw toernooi.
tournament-joined-already = Je doet al mee. Ik ping je als je eerste partij klaarstaat.
tournament-not-joined = Je doet niet mee aan dit toernooi.
tournament-full = Dit toernooi is vol: er is plek voor { $most } spelers.
tournament-needs-two = Voor een toernooi zijn minstens twee spelers nodig. Iedere speler tikt op **Meedoen**.
tournament-not-creator = Dat kan alleen { $creator }, of iemand met de machtiging **Berichten beheren**.
tournament-not-moderator = Dat kan alleen iemand met de machtiging **Berichten beheren**.
tournament-withdrawn-already = Je hebt dit toernooi al verlaten.
tournament-nothing-to-leave = Je krijgt geen nieuwe partijen meer, dus je hoeft het toernooi niet te verlaten. Je houdt je plaats. Wil je een lopende partij opgeven, tik dan in die thread op **Opgeven**.

caption-results = { tournament-format } · { $count } spelers
caption-swiss = +2 is winst tegen de speler die 2e werd.
caption-round-robin = Elke rij toont de punten van één speler tegen de anderen.
caption-round-robin-byes = Elke rij is één speler. Een vrije ronde levert een gratis punt op.
caption-bracket = Elk getal is de plaats waarop die speler eindigde.
caption-place = Plaats
caption-round = Ronde
caption-against = Tegen
caption-points = Punten
caption-won = gewonnen
caption-drew = remise
caption-lost = verloren
caption-bye = vrij (een gratis punt)
alt-cross-table = De kruistabel van het toernooi, met een rij voor elke plaats. Vanaf de eerste plaats zijn de punten { $points }.
alt-bracket = Het schema van het toernooi. Elk getal is de plaats waarop die speler eindigde.
alt-bracket-round = Nog in het toernooi na ronde { $round }: { $places }.


## The touch board. Apart from the answers to Open board, this is plain text.

touch-link-player =
    Hier is je eigen bord, waarop je de stukken kunt slepen. Het is dezelfde partij, en de knoppen hier blijven werken.
    -# Houd de link voor jezelf: wie hem heeft, kan voor jou spelen. Tik je nog eens op ‘Bord openen’, dan krijg je een nieuwe link en werkt deze niet meer.
touch-link-onlooker = Op dit bord kun je meekijken terwijl de partij wordt gespeeld.
touch-off = Het aanraakbord is uitgezet. Je kunt verder spelen met de knoppen.
button-touch-play = Speel op het bord
button-touch-watch = Kijk mee op het bord

touch-get-link = Tik voor een nieuwe link in de chat op ‘Bord openen’, onder de partij.
touch-no-token = Het laatste deel van dit adres ontbreekt, dus het opent geen partij. { touch-get-link }
touch-unknown = Deze link is niet compleet of werkt niet meer. { touch-get-link }
touch-replaced = Je hebt deze partij opnieuw geopend, dus deze link werkt niet meer. Gebruik de nieuwste.
touch-forgotten = Je hebt kingme gevraagd om je te vergeten, dus deze link werkt niet meer.
touch-erased = De partijen van deze server zijn gewist, dus deze link werkt niet meer.
touch-expired = Deze partij is al meer dan een dag afgelopen, dus deze link werkt niet meer.
touch-elsewhere = Deze partij staat niet meer op dit adres. { touch-get-link }
touch-unavailable = kingme kan deze partij nu even niet lezen en probeert het opnieuw…
touch-too-many-own = Je hebt te veel borden open. Sluit er een, dan gaat dit bord open.
touch-too-many = Er zijn nu te veel borden open. Ik probeer het opnieuw… Intussen kun je in de chat spelen.

touch-man = { side-adjective } schijf
touch-king = { side-adjective } dam
touch-peg = { side-adjective } pion

touch-bot = { side } (bot)
touch-turn = { side } is aan zet
touch-turn-jump = { side } moet slaan
touch-turn-bot = { side } denkt na…
touch-your-move = Jij bent aan zet
touch-your-jump = Jij bent aan zet en moet slaan
touch-place-left = { place }, { departure }
touch-refused = { $question ->
   *[draw] De remise is afgewezen.
    [undo] De zet mag niet worden teruggenomen.
}
touch-rematch-offered = { $player } wil revanche!
touch-rematch-off = De revanche gaat niet door.
touch-rematch-begun = De revanche is begonnen. Tik in de chat onder die partij op ‘Bord openen’ om hem te zien.


## The touch board's own words. The page fills in each value by itself, so these have no selectors.

page-connecting = Verbinding maken…
page-needs-script = Dit bord heeft JavaScript nodig.
page-reconnecting = De verbinding is weg. Ik probeer het opnieuw…
page-flip = Omdraaien
page-sound = Geluid
page-cancel = Annuleren
page-board = Bord
page-moves = Zetten
page-no-moves = Nog geen zetten
page-first = Beginstand
page-previous = Vorige zet
page-next = Volgende zet
page-latest = Laatste zet
page-looking-back = Dit is een eerdere stand.
page-back-to-game = Terug naar de partij
page-which-way = Hoe wil je slaan?
page-many-ways = Hoe wil je slaan? Tik op een stuk dat je wilt slaan, of kies hier een slag.
page-queued = Je volgende zet staat klaar: van { $from } naar { $to }.
page-queue-dropped = De zet die je had klaargezet, kan niet meer.
page-stuck = Dat stuk kan nergens heen.
page-must-jump = Je moet slaan, met een stuk waar een ring omheen staat.
page-turn-help = Sleep om het bord te draaien. Knijp of scrol om te zoomen.
page-keys = Met de pijltjestoetsen ga je over het bord, en met Tab ga je langs je keuzes. Met Enter pak je een stuk of speel je het. Met Escape zet je het weer neer.
page-empty = { $place }, leeg
page-holds = { $place }, { $piece }
page-target = { $place }, hierheen zetten
page-picked = Je hebt { $place } gekozen. Dat stuk kan naar { $targets }.
page-days = { $days }d { $hours }u
page-hours = { $hours }u { $minutes }m


## Help

help-topic = { $topic ->
   *[commands] Opdrachten
    [checkers] Dammen
    [variants] Damvarianten
    [chinese-checkers] Chinees dammen
    [boards] Borden
    [draws] Remise en klok
    [ratings] Ratings
    [club] Toernooien
    [privacy] Privacy
}
button-play-beginner = Speel tegen de beginnersbot

help-commands = ### Dammen en Chinees dammen, gewoon hier
help-start = **Beginnen**
help-play = **Spelen**
help-more = **Meer**
help-lessons = Ken je een spel nog niet? Tik hieronder op de naam.

help-variants =
    ### De damvarianten
    { $lines }
    Kies er een met `/checkers variant`, of tik op de naam om die te leren.
help-variant = - **{ game-title }**: { variant-rules }.

lesson-heading = ### { game-title }, { $page } van { $pages }: { $part ->
   *[moving] schuiven
    [jumping] slaan
    [safe-kings] schijven en dammen
    [most-pieces] meerslag gaat voor
    [equal-jumps] even grote slagen
    [crowning] de damlijn
    [kings] de dam
    [king-jumps] zo slaat een dam
}
lesson-moving =
    Je wint door alle stukken van de ander te slaan of vast te zetten. { side } begint.
    Een gewoon stuk heet een **schijf**. Die schuift **één veld schuin vooruit**, naar een leeg { $shade ->
       *[dark] donker
        [light] licht
    } veld.
    { $squares ->
       *[numbers] De velden zijn genummerd
        [letters] Elk veld heeft een letter en een cijfer
    }, en elke zet heeft een knop: `{ $move }` zet het stuk van { $from } naar { $to }.
lesson-jumps-forward =
    Je slaat een stuk door **eroverheen te springen**, naar het lege veld vlak erachter. Een schijf slaat alleen vooruit.
    { $duty } Kan hetzelfde stuk nog een keer slaan, dan moet het doorgaan: hier slaat `{ $move }` er twee.
lesson-jumps-backwards =
    Je slaat een stuk door **eroverheen te springen**, naar het lege veld vlak erachter. Een schijf slaat **vooruit en achteruit**.
    { $duty } Kan hetzelfde stuk nog een keer slaan, dan moet het doorgaan: hier slaat `{ $move }` er twee.
lesson-must-jump = **Als je kunt slaan, dan moet dat.**
lesson-must-jump-any = **Als je kunt slaan, dan moet dat**, maar je mag wel kiezen welke slag je neemt.
lesson-may-jump = **Je hoeft nooit te slaan**, en je krijgt geen straf als je gewoon schuift.
lesson-safe-kings =
    {"**"}Een schijf mag geen dam slaan.** Dat mag alleen een dam.
    Hier is de enige slag dus `{ $move }`, over de schijf.
lesson-most-pieces =
    Kun je op meer manieren slaan, dan **moet je zo veel mogelijk stukken slaan**. Een dam telt als één stuk.
    Hier zou een schijf één stuk kunnen slaan, maar `{ $move }` slaat er twee. Dat is dus je enige zet.
lesson-with-king =
    Kun je op twee manieren evenveel stukken slaan, dan **moet je met een dam slaan** en niet met een schijf. Hier is dat `{ $move }`.
    Kun je dan nog kiezen, sla dan **de meeste dammen**. Kun je ook dan nog kiezen, neem dan de slag die **het eerst** een dam tegenkomt.
lesson-most-kings =
    Kun je op twee manieren evenveel stukken slaan, dan **moet je zo veel mogelijk dammen slaan**.
    Hier zouden beide schijven één stuk kunnen slaan, maar `{ $move }` slaat een dam. Dat is dus je enige zet.
lesson-on-as-a-man =
    De verste rij heet de damlijn. Als de zet van een schijf daar **eindigt**, wordt de schijf **gekroond** en is hij voortaan een dam.
    Kan hij vanaf daar verder slaan, dan moet dat en **blijft hij een schijf**: hier haalt `{ $move }` geen dam.
lesson-on-as-a-king =
    De verste rij heet de damlijn. Een schijf die daar komt, wordt meteen tot dam **gekroond**.
    Kwam hij daar door te slaan en zou een dam verder kunnen slaan, dan moet hij in dezelfde zet **als dam doorgaan**: hier met `{ $move }`.
lesson-crowning = { $crowning ->
   *[stops] De verste rij heet de damlijn. Een schijf die daar komt, wordt tot dam **gekroond**, en zijn zet eindigt daar.
    [told] Een gekroonde schijf is een dam.
}
lesson-short-kings =
    { lesson-crowning }
    Een **dam** schuift en slaat vooruit en achteruit, maar nog steeds één veld per keer.
    { lesson-ending }
lesson-flying-kings =
    { lesson-crowning }
    Een **dam gaat zo ver als je wilt** over een schuine lijn, vooruit of achteruit, zolang de weg vrij is.
lesson-flying-jumps =
    Een dam slaat een stuk **vanaf elke afstand** en landt op een leeg veld erachter dat je zelf kiest. Kan hij vanaf een van die velden verder slaan, dan moet hij daar landen: hier met `{ $move }`.
    De stukken die je slaat, blijven in de weg staan tot je zet klaar is, en je mag nooit twee keer over hetzelfde stuk springen.
    { lesson-ending }
lesson-ending = Wie niet meer kan zetten, verliest. Kan niemand winnen, vraag dan met `/draw` om remise, dus gelijkspel. Ik zeg altijd ja als we ieder { $count } zetten alleen met dammen hebben gespeeld en er niets is geslagen.

help-chinese-race =
    ### Chinees dammen, 1 van 3: de race
    Breng je pionnen naar de overkant! Zorg dat ze als eerste in de **tegenoverliggende punt** van de ster staan. Er wordt nooit iets geslagen.
    Als je aan de beurt bent, verzet je één pion. Die mag naar elk leeg gaatje ernaast **stappen**.
    Je tikt twee keer: eerst op het gaatje van de pion, zoals `d1`, en dan op het gaatje waar hij heen gaat.
help-chinese-hops =
    ### Chinees dammen, 2 van 3: sprongen
    In plaats van te stappen mag een pion over één buurpion van welke kleur dan ook **springen**, naar het lege gaatje recht erachter.
    Hij mag in één zet **steeds opnieuw springen**, van richting veranderen en stoppen wanneer je wilt. Laat dus ruimte tussen je pionnen, als een ladder voor de achterste.
    Als je een pion kiest, wordt elk gaatje gemarkeerd waar hij heen kan. In de afbeelding staat `l5` als `L5`.
help-chinese-finishing =
    ### Chinees dammen, 3 van 3: binnenkomen
    Breng **je pionnen naar de overkant**, naar de punt tegenover je startgebied. Dat is je doel, en wie als eerste het eigen doel vult, wint.
    Staan er andere pionnen in de weg? Je bent toch klaar als je doel **vol is en meer dan de helft van de pionnen erin van jou is**.
    Met drie of meer spelers spelen de anderen verder om de volgende plaatsen.
    Thuisblijven om te blokkeren werkt niet. Als iedereen 20 zetten doet en niemand dichter bij het doel komt, eindigt de partij. Dan wint wie de minste stappen te gaan heeft.
    Een tip: laat geen pion achter. Als hij nergens overheen kan springen, moet hij ver lopen.
help-sphere =
    ### Borden, 1 van 2: de bol
    `/chinese-checkers board:sphere` is een race van pool naar pool, en elke weg om de bol is goed.
    Op de bol zie je waar je pionnen staan, en met de **Draai**-knoppen laat je hem ronddraaien. De pijltjes wijzen de weg naar je doel. De kaart laat alle gaatjes tegelijk zien. De bleke gaatjes daarop zijn kopieën van gaatjes op de andere helft.
    De gaatjes liggen in ringen, en elke ring heeft een letter: `a` ligt bij de pool van Rood. Een paar gaatjes hebben maar vijf buren. Als je over zo’n gaatje springt, kun je op twee plekken landen.
help-other-boards =
    ### Borden, 2 van 2: de andere
    - `ster` en `kleine-ster` zijn voor 2, 3, 4 of 6 spelers.
    - `zesbol` is een bol voor dezelfde aantallen. Ga naar de gaatjes in jouw kleur aan de andere kant.
    - `ruit` is de ster zonder de zijpunten, en op `ring`, die je hier ziet, ben je snel klaar.
    - `torus` is een donut: ga je aan de ene kant van de kaart af, dan kom je aan de andere kant terug.
    Twee spelers mogen hun aantal `pionnen` kiezen. De beheerder van deze bot kan meer borden toevoegen.
help-draws =
    ### Remise en de klok
    - Remise is gelijkspel. Met **Bied remise** vraag je het aan de anderen. Ze kunnen antwoorden totdat ze zetten. Na een nee moet je 5 zetten wachten. Tik nog eens op de knop om je aanbod in te trekken.
    - Ik antwoord meteen op een aanbod. Als ik denk dat ik kan winnen, zeg ik nee.
    - Bij dammen zeg ik altijd ja als dezelfde stand drie keer is voorgekomen. Ik zeg ook ja als we ieder 40 zetten alleen met dammen hebben gespeeld en er niets is geslagen. Waar een dam zo ver mag als je wilt, zijn dat 15 tot 25 zetten.
    - Na zo veel zetten met dammen kun je via **Opgeven** ook stoppen zonder winnaar of verliezer.
    - Met `regels:Toernooi` mogen ook mensen zo’n remise niet afwijzen. Amerikaans dammen begint dan met drie gelote zetten.
    - Je hebt een dag voor elke zet, of een week tegen mij, tenzij je een andere `bedenktijd` kiest. Als je tijd om is, verlies je. Je klok staat stil als ik offline ben.
    - Voor een snelle partij kies je 15 of 30 seconden per zet. Met `3+2` heb je 3 minuten voor de hele partij en krijg je er bij elke zet 2 seconden bij. `5+3` en `10+5` duren langer. In een snelle partij heb je een minuut voor je eerste zet, en je klok wacht tot je bord er is.
    - Ben je even weg, dan ping ik je als je aan zet bent. Met `/settings` zet je dat uit.
help-ratings =
    ### Ratings, hints en terugblikken
    - Je **rating** is een getal dat stijgt als je wint en daalt als je verliest.
    - Een partij is een **ratingpartij** als twee mensen die in een server vanuit de gewone beginstand spelen en ieder 3 zetten doen. Wil je voor de lol spelen, begin dan met `rating:False`.
    - Elke server heeft eigen ratings voor elk spel en elke damvariant. Ze beginnen op 1500 en hebben een ? tot je genoeg hebt gespeeld.
    - Dezelfde twee mensen kunnen drie ratingpartijen per dag spelen. Toernooipartijen tellen daarbij niet mee.
    - Voor een **medaille** bij `/leaderboard` heb je vijf ratingpartijen nodig, tegen minstens twee mensen. De lijst **Deze maand** begint elke maand opnieuw.
    - Partijen tegen mij veranderen je **oefenrating**, behalve als je een hint vraagt of een zet terugneemt. Met `niveau:Auto` pas ik me daaraan aan, zodat je ongeveer de helft van onze partijen wint.
    - `/stats player` laat iemands score tegen jou zien.
    - `/hint` laat je mijn zet zien, en je tegenstander hoort dat je een hint vroeg. De partij telt dan alleen voor de rating als je verliest.
    - `/undo` neemt je laatste zet terug. Van mij mag dat altijd. Een mens kan nee zeggen, en bij een ja is de partij zonder rating.
    - **Terugblik** loopt zet voor zet door een afgelopen partij en wijst de fouten aan. `/review` leest ook een PDN-notatie van ergens anders.
    - **Filmpje** plaatst de partij als animatie.
help-privacy =
    ### Privacy
    Ik kan je berichten niet lezen: ik zie alleen de opdrachten en knoppen die je gebruikt.
    Bij je Discord-ID en je naam bewaar ik:
    - de partijen die je speelt of waarvoor je wordt uitgedaagd, en je toernooien
    - je ratings en uitslagen, en je score tegen elke tegenstander
    - de puzzels die je hebt geprobeerd, je puzzelratings en je dagen op rij
    - je instellingen, en of je de dagpuzzel van een server hebt opgelost of daar kampioen bent
    Ik bewaar ook elke link die je van **Bord openen** krijgt, tot een dag na de partij. Houd die voor jezelf: wie hem heeft, kan voor jou spelen.
    `/forget-me` wist dit allemaal meteen, en mijn reservekopieën vergeten je binnen een week.
    Wil je een probleem melden, neem dan contact op met de beheerder van deze bot. In het profiel van de bot staat hoe.


## Commands

option-opponent = Wie je uitdaagt. Laat dit weg om tegen de bot te spelen; kies jezelf om elke kleur te spelen
option-level = Hoe goed de bot speelt (standaard: gemiddeld)
option-first = Wie er begint (standaard: tegen de bot jij, en tegen een mens beslist een muntje)
option-clock = Tijd voor de partij of voor elke zet (standaard: 1 dag per zet, of 7 dagen tegen de bot)
option-variant = Welke damvariant (standaard: Amerikaans, tenzij deze server een andere heeft gekozen)
option-open = Iedereen hier mag de uitdaging aannemen
option-rated = Kies False om voor de lol te spelen, zonder dat de ratings veranderen
option-players = Hoeveel spelers er meedoen (standaard: 2)
option-board = Het bord: ster (standaard), bol, ring en meer
option-game-id = Welke partij (standaard: je laatste hier)
option-game-kind = Welk spel (standaard: dammen)
shared-choices = { $choice ->
    [game-checkers] Dammen
    [game-chinese-checkers] Chinees dammen
    [variant-american] Amerikaans (Engels dammen)
    [variant-free-jump] Zonder slagplicht: Amerikaans, maar je hoeft nooit te slaan
    [variant-international] Internationaal: 10×10, een dam gaat zo ver als je wilt
    [variant-russian] Russisch (sjasjki)
    [variant-brazilian] Braziliaans: internationale regels op 8×8
    [variant-pool] Pooldammen
    [variant-italian] Italiaans (dama)
    [variant-spanish] Spaans en Portugees (damas)
    [level-auto] Auto: een tegenstander die bij je past
    [level-beginner] Beginner
    [level-easy] Makkelijk
    [level-medium] Gemiddeld
    [level-hard] Moeilijk
    [level-expert] Expert
    [level-master] Meester
    [first-me] Ik
    [first-opponent] Mijn tegenstander
    [first-random] Willekeurig
    [clock-3-2] 3+2: ieder 3 minuten, plus 2 seconden per zet
    [clock-5-3] 5+3: ieder 5 minuten, plus 3 seconden per zet
    [clock-10-5] 10+5: ieder 10 minuten, plus 5 seconden per zet
    [clock-15s] 15 seconden per zet
    [clock-30s] 30 seconden per zet
    [clock-1m] 1 minuut per zet
    [clock-5m] 5 minuten per zet
    [clock-1h] 1 uur per zet
    [clock-1d] 1 dag per zet
    [clock-3d] 3 dagen per zet
    [clock-7d] 7 dagen per zet
   *[other] { $choice }
}

command-checkers = Speel een partij dammen met een vriend of tegen de bot
    .help = Met `/checkers` speel je tegen mij. Met `tegenstander` daag je een vriend uit, en met `open` iedereen. Kies jezelf om beide kleuren te spelen. Bij `variant` vind je internationaal (10×10), Russisch en meer.
    .opponent = { option-opponent }
    .level = { option-level }
    .first = { option-first }
    .clock = { option-clock }
    .open = { option-open }
    .rated = { option-rated }
    .variant = { option-variant }
    .rules = Toernooiregels: een vastgelopen partij kan remise worden, en Amerikaans begint met gelote zetten
    .position = Begin vanuit een eigen stand, als FEN zoals B:W21,22,K23:B1,2
    .choices = { $choice ->
        [rules-standard] Standaard
        [rules-tournament] Toernooi
       *[other] { shared-choices }
    }
command-chinese-checkers = Speel Chinees dammen (sterhalma) met vrienden of bots, op een ster, een bol of een ander bord
    .help = `/chinese-checkers` begint net zo, en `spelers` maakt plek voor hoogstens zes. `uitnodigen` houdt de plekken vrij voor je vrienden.
    .opponent = { option-opponent }
    .level = { option-level }
    .first = { option-first }
    .clock = { option-clock }
    .open = { option-open }
    .rated = { option-rated }
    .players = { option-players }
    .board = { option-board }
    .invite = Voor 3 of meer spelers: vermeld met @ de enige mensen die mee mogen doen
    .pegs = Voor twee spelers: hoeveel pionnen ieder heeft, hoogstens een vijfde van de gaatjes
    .choices = { shared-choices }
command-move = Typ een zet in je partij hier
    .help = Tik op de knoppen onder het bord, of typ `/move`. Zie je **Bord openen**, dan kun je daar de stukken slepen.
    .move = Bijvoorbeeld 11-15 of c3-e7
command-board = Haal het bord van een partij naar de onderkant van de chat
    .help = `/board` haalt het bord in de chat naar beneden.
    .player = Van wie de partij is (standaard: van jou)
command-draw = Bied remise aan, of neem een remise aan
    .help = `/draw` biedt remise aan.
command-resign = Geef je partij hier op
    .help = Met `/resign` geef je op.
command-hint = Bekijk wat de bot zou spelen. Alleen jij ziet de zet, maar je tegenstander hoort van de hint
    .help = `/hint` toont wat ik zou spelen.
command-undo = Neem je laatste zet terug, of vraag of dat mag
    .help = `/undo` neemt je zet terug.
command-export = Ontvang de notatie van een partij als PDN-bestand
    .help = `/export` geeft de notatie van een partij.
    .game = { option-game-id }
command-review = Leer van de fouten in een afgelopen partij, of analyseer een stand
    .help = `/review` toont de fouten in een partij.
    .game = { option-game-id }
    .pdn = De notatie van een partij, als tekst geplakt
    .file = Een PDN-bestand van hoogstens 1 MB
    .position = Een damstand om te analyseren, als FEN
    .variant = Welke damvariant, als dat niet in de notatie staat (standaard: Amerikaans)
    .choices = { shared-choices }
command-watch = Kijk hoe bots tegen elkaar spelen
    .help = `/watch` laat bots tegen elkaar spelen.
    .game = { option-game-kind }
    .variant = { option-variant }
    .level = { option-level }
    .board = { option-board }
    .players = { option-players }
    .choices = { shared-choices }
command-opening = Bekijk de beste opening bij Chinees dammen, of ontdek de openingen bij dammen
    .help = `/opening` toont de beste eerste zetten.
    .game = Welk spel (standaard: Chinees dammen)
    .board = { option-board }
    .moves = Hoeveel zetten (standaard: 5)
    .choices = { shared-choices }
command-puzzle = Los de dampuzzel van vandaag op, of een puzzel die bij je past
    .help = `/puzzle` heeft elke dag een nieuwe puzzel. Met `spel` krijg je er meer.
    .game = Een puzzel van dit spel die bij je puzzelrating past
    .theme = Een puzzel met dit idee die bij je puzzelrating past
    .choices = { $choice ->
        [theme-two-for-one] Dammen: één om twee
        [theme-three-for-two] Dammen: twee om drie
        [theme-big-jump] Dammen: grote slag
        [theme-sacrifice] Dammen: offer
        [theme-in-and-out] Dammen: erin en eruit
        [theme-crowning] Dammen: dam halen
        [theme-king-jump] Dammen: slag met de dam
        [theme-endgame] Dammen: eindspel
        [theme-fewest-moves] Chinees dammen: minste zetten
        [theme-long-hop] Chinees dammen: lange sprong
        [theme-make-room] Chinees dammen: ruimte maken
        [theme-step-back] Chinees dammen: stap terug
       *[other] { shared-choices }
    }
command-practice = Oefen het winnen van een eindspel bij dammen, tegen een bot die geen fouten maakt
    .help = `/practice` geeft je een eindspel om te winnen.
    .theme = Welk eindspel (standaard: twee dammen tegen één)
command-games = Bekijk al je lopende partijen, waar ze ook zijn
    .help = `/games` toont je partijen, of met `iedereen` die van de server.
    .everyone = Toon de open uitdagingen en de partijen van de hele server
command-stats = Bekijk de ratings en uitslagen van een speler in deze server
    .help = `/stats` toont je uitslagen.
    .player = Van wie (standaard: van jou). Je ziet ook de score van die speler tegen jou
command-leaderboard = Bekijk de ratings van deze server
    .help = `/leaderboard` toont wie hier de beste is.
    .game = { option-game-kind }
    .variant = { option-variant }
    .period = Welke partijen meetellen (standaard: aller tijden)
    .choices = { $choice ->
        [period-all] Aller tijden
        [period-month] Deze maand
       *[other] { shared-choices }
    }
command-settings = Kies je taal, hoe borden eruitzien en of je wordt gepingd
    .help = `/settings` past taal, borden en pings aan.
    .language = De taal die ik met jou spreek (standaard: dezelfde als je Discord)
command-forget-me = Verwijder je naam en ID uit alles wat kingme bewaart
    .help = `/forget-me` wist je gegevens.
command-help = Leer de spellen en de opdrachten
    .help = `/help` legt de regels uit.
    .topic = Wat je wilt leren
    .choices = { $choice ->
        [topic-commands] Opdrachten
        [topic-checkers] Zo gaat dammen
        [topic-variants] De damvarianten: internationaal, Russisch en meer
        [topic-chinese-checkers] Zo gaat Chinees dammen
        [topic-boards] De bol en andere borden
        [topic-draws] Remise en de klok
        [topic-ratings] Ratings, hints en terugblikken
        [topic-club] Toernooien en een server instellen
        [topic-privacy] Privacy
       *[other] { $choice }
    }
command-end-game = Beëindig een partij waarin je niet meespeelt. Die telt dan niet voor de rating
    .help = Met `/end-game` beëindigt een moderator een partij.
    .player = Een van de spelers (nodig als er hier meerdere partijen zijn)
command-setup = Stel speelkanaal, threads, dagpuzzel, kampioen, damvariant en taal van deze server in
    .help = `/setup` stelt een server in.
    .channel = Partijen beginnen alleen in dit kanaal
    .threads = Geef elke partij tussen mensen een eigen thread
    .puzzle = Plaats elke dag een puzzel in dit kanaal
    .champion = Een rol zonder machtigingen, voor de winnaar van elk toernooi dat steeds terugkomt
    .variant = De damvariant die wordt gespeeld, tenzij iemand een andere kiest
    .language = De taal van de partijen en berichten die iedereen hier ziet
    .clear = Zet een van deze opties weer uit
    .choices = { shared-choices }
command-tournament = Open een toernooi in dit kanaal, of bekijk het toernooi dat hier al is
    .help = `/tournament` opent een toernooi voor iedereen hier.
    .format = Hoe de spelers worden ingedeeld (standaard: Zwitsers systeem)
    .game = { option-game-kind }
    .board = Voor Chinees dammen: ster (standaard), bol, ring en meer
    .rules = Voor dammen. Toernooi: een vastgelopen partij kan remise worden; Amerikaans loot de eerste zetten
    .variant = { option-variant }
    .clock = Tijd voor elke zet of voor elke partij (standaard: 1 dag per zet)
    .rated = { option-rated }
    .rounds = Bij het Zwitsers systeem: hoeveel rondes (standaard: genoeg om een winnaar te vinden)
    .name = Hoe het moet heten, in hoogstens 60 tekens
    .starts = Wanneer het vanzelf begint (standaard: als jij op ‘Starten’ tikt)
    .repeat = Herhaal het elke week of maand. Hiervoor heb je ‘Server beheren’ nodig
    .choices = { $choice ->
        [format-swiss] Zwitsers systeem: een paar rondes voor iedereen, hoogstens 64 spelers
        [format-round-robin] Rondtoernooi: iedereen speelt tegen iedereen, hoogstens 16 spelers
        [format-knockout] Afvaltoernooi: de verliezer ligt eruit, hoogstens 64 spelers
        [rules-standard] Standaard
        [rules-tournament] Toernooi
        [starts-15m] Over 15 minuten
        [starts-1h] Over 1 uur
        [starts-1d] Over 1 dag
        [starts-3d] Over 3 dagen
        [starts-7d] Over 7 dagen
        [repeat-weekly] Elke week
        [repeat-monthly] Elke maand
       *[other] { shared-choices }
    }


## Reviews, analysis and puzzles on the touch board

touch-link-study =
    Hier is je eigen bord, waarop je de zetten kunt doorlopen en de stukken kunt slepen.
    -# De link werkt een dag, of tot je hier een andere terugblik of analyse opent.
touch-link-puzzle =
    Hier is je eigen bord, waarop je deze puzzel kunt oplossen door de stukken te slepen. Het telt net zo mee als hier.
    -# Houd de link voor jezelf: wie hem heeft, kan namens jou puzzels proberen. Hij werkt een dag, of tot je hier een andere puzzel opent.
button-touch-study = Bekijk op het bord
button-touch-solve = Oplossen op het bord
button-back-to-puzzle = Naar de puzzel
touch-study-replaced = Je hebt een nieuwer bord geopend, dus deze link werkt niet meer. Gebruik de nieuwste.
touch-study-expired = Deze link is meer dan een dag oud en werkt niet meer. Tik voor een nieuwe in de chat op ‘Bord openen’.
touch-finding-mistakes = Ik zoek naar fouten…
touch-finding-lines = Ik zoek de beste zetten…
touch-review-guide = Verzet een stuk om je eigen ideeën uit te proberen.
page-gauge = Wie er voorstaat
page-graph = Hoe de partij verliep
page-best-lines = Goede zetten
page-fen = FEN
page-mistake = { $said } Dat was een fout.
page-blunder = { $said } Dat was een grote fout.


## The language itself

language-name = Nederlands
language-locales = nl
language-from = van
language-to = naar


## The names of commands, options and boards

name-of-command =
    .checkers = dammen
    .chinese-checkers = chinees-dammen
    .tournament = toernooi
    .move = zet
    .board = bord
    .draw = remise
    .resign = opgeven
    .hint = hint
    .undo = terugnemen
    .export = exporteren
    .review = terugblik
    .watch = kijken
    .opening = opening
    .puzzle = puzzel
    .practice = oefenen
    .games = partijen
    .stats = statistieken
    .leaderboard = ranglijst
    .settings = instellingen
    .forget-me = vergeet-me
    .help = hulp
    .end-game = partij-beëindigen
    .setup = server-instellen
name-of-option =
    .board = bord
    .champion = kampioen
    .channel = kanaal
    .clear = uitzetten
    .clock = bedenktijd
    .everyone = iedereen
    .file = bestand
    .first = wie-begint
    .format = systeem
    .game = spel
    .invite = uitnodigen
    .language = taal
    .level = niveau
    .move = zet
    .moves = zetten
    .name = naam
    .open = open
    .opponent = tegenstander
    .pdn = pdn
    .pegs = pionnen
    .period = periode
    .player = speler
    .players = spelers
    .position = stand
    .puzzle = puzzel
    .rated = rating
    .repeat = herhalen
    .rounds = rondes
    .rules = regels
    .starts = begint
    .theme = thema
    .threads = threads
    .topic = onderwerp
    .variant = variant
name-of-board =
    .star = ster
    .small-star = kleine-ster
    .diamond = ruit
    .ring = ring
    .sphere = bol
    .six-sphere = zesbol
    .torus = torus


## Choosing a language

choice-language-auto = Dezelfde als mijn Discord
settings-language = Je taal is **{ $language }**. Met `/settings language` verander je die.
settings-language-auto = Je taal volgt je Discord en is dus **{ $language }**. Met `/settings language` verander je die.
setup-language = 🟢 `taal`: nieuwe partijen en andere berichten voor iedereen zijn in het **{ $language }**.
setup-language-off = ⚪ `taal` staat uit: elke partij is in de taal van degene die hem begint.


## The playground, a chat on one's own computer, where a seat is a pretend person. This is plain text.

playground-seat = Plek { $number }
playground-yes = Ja
playground-no = Nee
playground-me = ik

playground-unknown-command = Die opdracht bestaat niet. Typ / om ze allemaal te zien.
playground-chatter = In deze chat zit alleen de bot. Typ een zet zoals 11-15, of / voor de opdrachten.
playground-for-moderators = /{ $command } is voor moderators: ga naar plek 4.
playground-no-options = /{ $command } heeft geen opties.
playground-no-such-option = Schrijf elke optie als naam:waarde. De opties van /{ $command } zijn { $options }.
playground-option-twice = De optie { $option } is twee keer ingevuld.
playground-option-missing = De optie { $option } is verplicht.
playground-option-too-long = De optie { $option } mag hoogstens { $most } tekens lang zijn.
playground-option-seats = Vul bij de optie { $option } namen van plekken in, zoals @{ $first } @{ $second }.
playground-option-one-of = Vul bij de optie { $option } een van deze waarden in: { $values }.
playground-option-number = Vul bij de optie { $option } een heel getal van { $least } tot en met { $most } in.
playground-option-person = Vul bij de optie { $option } de naam van een plek, ‘{ playground-me }’ of kingme in.
playground-option-upload = De optie { $option } moet je in het formulier van de opdracht kiezen: typ / en kies de opdracht.
playground-too-many-seats = Er kunnen in totaal { $most } plekken zijn.
playground-no-such-seat = Die plek bestaat niet.
playground-unfit-name = Een naam heeft hoogstens { $most } tekens, op één regel.
playground-unsaved = De plekken konden niet worden opgeslagen: { $cause }.
playground-message-gone = Dat bericht is er niet meer.
playground-thread-gone = Die thread is er niet meer.
playground-no-answer = kingme gaf geen antwoord. Misschien staat in het logboek waarom.
playground-no-file = Bij dat bericht zit geen bestand.
playground-not-private = Je kunt alleen een privébericht sluiten.
playground-cannot-open = Die partij kan niet worden geopend.


## The playground's page. It fills in each value by itself, so these have no selectors: word them to suit any number.

playground-page-title = kingme-speeltuin
playground-page-subtitle = speeltuin
playground-page-welcome = Dammen en Chinees dammen
playground-page-about = Dit is de bot kingme zoals hij op Discord speelt, maar dan op je eigen computer. Kies een spel en tik dan op de knoppen onder het bord, of tik op het bord zelf om de stukken te slepen. Elke plek speelt één partij tegelijk en kan een andere plek uitdagen.
playground-page-needs-script = De speeltuin heeft JavaScript nodig.
playground-page-offline = kingme staat niet aan. Start het opnieuw, dan komen je partijen terug.
playground-page-unreachable = kingme is niet bereikbaar.

playground-page-seat = { playground-seat }
playground-page-seats = Plekken
playground-page-playing-as = Je speelt als
playground-page-play-as = Speel als { $name }
playground-page-you = { $name } (jij)
playground-page-someone = iemand
playground-page-moderator = moderator
playground-page-champion = kampioen
playground-page-pinged = gepingd
playground-page-rename = Naam wijzigen
playground-page-rename-seat = Naam van plek { $number } wijzigen
playground-page-name = Naam
playground-page-add-seats = Plekken toevoegen
playground-page-add-seats-about = Plekken tot nu toe: { $count }. Het kunnen er { $most } worden, genoeg voor een vol toernooi met /tournament.
playground-page-how-many = Hoeveel moeten erbij?
playground-page-add = Toevoegen

playground-page-new = Nieuw
playground-page-type-a-move = Typ een zet
playground-page-send = Stuur
playground-page-line = Een zet of een opdracht
playground-page-all-commands = Alle opdrachten
playground-page-suggestions = Suggesties
playground-page-default = Standaard
playground-page-cancel = Annuleren

playground-page-messages = Berichten
playground-page-new-messages = Nieuwe berichten ↓
playground-page-thinking = kingme denkt na…
playground-page-used = gebruikte { $command }
playground-page-only-you = Alleen jij kunt dit zien
playground-page-dismiss = Sluiten
playground-page-download = { $file } downloaden
playground-page-full-size = Op volle grootte openen
playground-page-go-to-game = naar de partij
playground-page-message-gone = Dat bericht is er niet meer. /board laat een lopende partij opnieuw zien.
playground-page-only-here = Alleen in de speeltuin
playground-page-join-all = Meedoen met alle { $count } plekken
playground-page-channels = Kanalen
playground-page-channels-and-threads = Kanalen en threads
playground-page-back-to-channel = Terug naar het kanaal
playground-page-unread = { $count } nieuw
playground-page-deleted = verwijderd

playground-page-tap-the-board = Tik op het bord om de stukken te slepen
playground-page-open-touch = Het aanraakbord openen
playground-page-touch-board = Het aanraakbord
playground-page-board = Het bord
playground-page-back-to-chat = ← Terug naar de chat

playground-page-start = Aan de slag
playground-page-start-more = Tik voor niveaus, bedenktijden en andere borden op / en kies een spel.
playground-page-checkers = Dammen
playground-page-checkers-detail = Tegen de bot
playground-page-variants = Damvarianten
playground-page-variants-detail = Internationaal, Russisch en andere
playground-page-chinese = Chinees dammen
playground-page-chinese-detail = Tegen de bot, op de ster
playground-page-sphere = De bol
playground-page-sphere-detail = Chinees dammen op een bol
playground-page-one-screen = Twee spelers, één scherm
playground-page-one-screen-detail = Dammen, hier om de beurt
playground-page-challenge = Daag een plek uit
playground-page-challenge-detail = Wissel dan van plek en neem aan
playground-page-puzzle = Dagpuzzel
playground-page-puzzle-detail = Vind de winnende zet
playground-page-watch = Kijk naar de bots
playground-page-watch-detail = Zes bots op de ster
playground-page-tournament = Een toernooi
playground-page-tournament-detail = Voor de plekken, één thread per partij
playground-page-learn = Leren spelen
playground-page-learn-detail = De regels en de opdrachten
