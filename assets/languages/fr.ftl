### French. Made by a model, and not checked by a native speaker.
### docs/languages.md says how to correct it.


## Helpers

# Every side is a masculine plural, so a sentence puts les, des or aux before it.
side = { $side ->
   *[red] Rouges
    [white] Blancs
    [black] Noirs
    [blue] Bleus
    [yellow] Jaunes
    [green] Verts
    [purple] Violets
    [orange] Orange
}
colour-masculine = { $side ->
   *[red] rouge
    [white] blanc
    [black] noir
    [blue] bleu
    [yellow] jaune
    [green] vert
    [purple] violet
    [orange] orange
}
colour-feminine = { $side ->
   *[red] rouge
    [white] blanche
    [black] noire
    [blue] bleue
    [yellow] jaune
    [green] verte
    [purple] violette
    [orange] orange
}
other-side = { $other ->
   *[red] Rouges
    [white] Blancs
    [black] Noirs
    [blue] Bleus
}
# At the start of a sentence. A player takes a singular verb, and a side a plural one.
named = { $who ->
   *[player] { $player }
    [side] Les { side }
}
named-has = { $who ->
   *[player] { named } a
    [side] { named } ont
}
named-wins = { $who ->
   *[player] { named } gagne
    [side] { named } gagnent
}
named-goal = { $who ->
   *[player] sa zone d’arrivée
    [side] leur zone d’arrivée
}
# Inside a sentence.
other-named = { $who ->
   *[player] { $opponent }
    [side] les { other-side }
}
other-named-has = { $who ->
   *[player] { other-named } a
    [side] { other-named } ont
}
other-named-has-not = { $who ->
   *[player] { other-named } n’a
    [side] { other-named } n’ont
}
# Every game is a feminine plural.
game = { $game ->
   *[checkers] dames américaines
    [free-jump] dames à prise libre
    [international] dames internationales
    [russian] dames russes
    [brazilian] dames brésiliennes
    [pool] dames pool
    [italian] dames italiennes
    [spanish] dames espagnoles
    [chinese-checkers] dames chinoises
}
game-title = { $game ->
   *[checkers] Dames américaines
    [free-jump] Dames à prise libre
    [international] Dames internationales
    [russian] Dames russes
    [brazilian] Dames brésiliennes
    [pool] Dames pool
    [italian] Dames italiennes
    [spanish] Dames espagnoles
    [chinese-checkers] Dames chinoises
}
game-short = { $game ->
   *[checkers] Américaines
    [free-jump] Prise libre
    [international] Internationales
    [russian] Russes
    [brazilian] Brésiliennes
    [pool] Pool
    [italian] Italiennes
    [spanish] Espagnoles
    [chinese-checkers] Dames chinoises
}
game-command = { $game ->
    [checkers] `/checkers variant:american`
    [chinese-checkers] `/chinese-checkers`
   *[other] `/checkers variant:{ $game }`
}
level = { $level ->
    [beginner] débutant
    [easy] facile
   *[medium] moyen
    [hard] difficile
    [expert] expert
    [master] maître
}
difficulty = { $difficulty ->
    [easy] facile
   *[medium] moyen
    [hard] difficile
}
# With its noun, so that the ordinal does not agree with the player.
place = { $place ->
    [1] 1re place
   *[other] { $place }e place
}
# Both are feminine.
question = { $question ->
   *[draw] proposition de nulle
    [undo] demande d’annulation
}
departure = { $how ->
    [time] temps écoulé
   *[left] abandon
}
start-commands = `/checkers` ou `/chinese-checkers`


## Lists and numbers

list-separator = {", "}
list-and = { $items } et { $last }
list-or = { $items } ou { $last }
list-and-more = { $items } et { $count } de plus
list-or-more-moves = { $count ->
    [one] { $items } ou { $count } autre coup
   *[other] { $items } ou { $count } autres coups
}
list-or-more-holes = { $count ->
    [one] { $items } ou { $count } autre trou
   *[other] { $items } ou { $count } autres trous
}
decimal-mark = ,


## Players, and a game's terms

name-kingme = kingme
name-bot = kingme ({ level })
name-anonymous = Anonyme
title-on-board = { game-title }, plateau « { $board } »
variant-line = 📜 **{ game-title }** : { variant-rules }.
variant-rules = { $game ->
   *[checkers] la prise est obligatoire, les pions ne prennent qu’en avant et les dames se déplacent d’une case à la fois
    [free-jump] comme les dames américaines, mais la prise n’est jamais obligatoire
    [international] sur 10×10 cases, les pions prennent aussi en arrière, les dames volent à toute distance et il faut prendre le plus de pièces possible
    [russian] les pions prennent aussi en arrière, les dames volent à toute distance et un pion promu pendant une rafle la continue comme dame
    [brazilian] les pions prennent aussi en arrière, les dames volent à toute distance et il faut prendre le plus de pièces possible
    [pool] les pions prennent aussi en arrière, les dames volent à toute distance et la prise est obligatoire, mais tu choisis laquelle
    [italian] un pion ne peut pas prendre une dame, et il faut prendre le plus de pièces possible, avec une dame si tu le peux
    [spanish] les dames volent à toute distance, les pions ne prennent qu’en avant et il faut prendre le plus de pièces possible, puis le plus de dames
}
terms-set-up = à partir d’une position choisie
terms-pegs = { $count ->
    [one] { $count } pion par camp
   *[other] { $count } pions par camp
}
terms-tournament = règles de tournoi
terms-days = { $count ->
    [one] { $count } jour par coup
   *[other] { $count } jours par coup
}
terms-hours = { $count ->
    [one] { $count } heure par coup
   *[other] { $count } heures par coup
}
terms-minutes = { $count ->
    [one] { $count } minute par coup
   *[other] { $count } minutes par coup
}
terms-seconds = { $count ->
    [one] { $count } seconde par coup
   *[other] { $count } secondes par coup
}
terms-game-clock = { $minutes } minutes par camp, plus { $seconds } secondes par coup
terms-rated = classée
terms-unrated = non classée
terms-casual = pour le plaisir, non classée
terms-takeback = non classée après un coup annulé
terms-hint = non classée après un indice
head-to-head = ⚔️ Vos parties jusqu’ici : { $first } **{ $score }** { $second }
tournaments-won = { $count ->
    [one] 🏆 { $player } a gagné { $count } tournoi ici.
   *[other] 🏆 { $player } a gagné { $count } tournois ici.
}
daily-limit = Cette partie n’est **pas classée** : deux personnes ne peuvent jouer ensemble que { $count } parties classées par jour.
terms-forfeit = non classée : un camp n’a jamais joué
terms-too-short = non classée : moins de 3 coups par camp


## Challenges and lobbies

challenge = { $target }, { $sender } te défie aux **{ game }** !
challenge-rematch = { $target }, { $sender } veut une **revanche** aux { game } !
challenge-open = { $sender } cherche quelqu’un pour jouer aux **{ game }**. Tout le monde peut accepter !
challenge-side = { $sender } joue avec les { side }.
challenge-random-sides = Je tirerai à pile ou face pour savoir qui commence.
challenge-set-up = La partie commence dans cette position : `{ $fen }`
challenge-closed = { $closure ->
    [declined] Le défi aux { game } lancé par { $sender } a été refusé.
    [cancelled] Le défi aux { game } lancé par { $sender } a été annulé.
    [withdrawn] Le défi aux { game } lancé par { $sender } a été retiré.
   *[lapsed] Personne n’a répondu à temps au défi aux { game } lancé par { $sender }.
}
challenge-unseen = Le défi est fermé. { problem-forced-private }
lobby = { $sender } lance une partie de { game } à **{ $count } joueurs**. Tout le monde peut la rejoindre !
lobby-kept = { $sender } lance une partie de { game } à **{ $count } joueurs**. Seules les personnes invitées peuvent la rejoindre.
lobby-rematch = { $sender } veut une **revanche** aux { game }, avec les mêmes joueurs !
lobby-awaited = { $guests } : pour jouer, il suffit d’appuyer sur **Rejoindre** !
lobby-empty-seat = (place libre)
lobby-begins = La partie commence quand toutes les places sont prises. { $sender } peut aussi appuyer sur « Démarrer » : des bots prendront les places libres.
lobby-closed = { $closure ->
    [declined] L’invitation aux { game } lancée par { $sender } a été refusée.
    [cancelled] L’invitation aux { game } lancée par { $sender } a été annulée.
    [withdrawn] L’invitation aux { game } lancée par { $sender } a été retirée.
   *[lapsed] L’invitation aux { game } lancée par { $sender } a expiré, car la partie n’a pas commencé à temps.
}
disbanded = Tu as quitté cette partie, donc elle ne commencera pas.
joined-rematch = Tu as rejoint la revanche. Elle commencera quand tout le monde sera là : { $link }
rematch-without-someone = Une personne de cette partie n’est plus là, donc un bot prend sa place.
invitation-lapses = expire { $when }

button-accept = Accepter
button-decline = Refuser
button-cancel = Annuler
button-join = Rejoindre
button-leave = Quitter
button-add-bot = Ajouter un bot
button-remove = Enlever
button-yes-leave = Oui, quitter
button-start = Démarrer


## The text above a board

paired-heading = 🏟️ **Ronde { $round }** · { $event }
paired-unfinished = Si le tournoi continue, cette partie compte comme une nulle.
paired-next = -# Le classement est dans { $channel }. Si tu as une autre partie à jouer, je te mentionnerai dans un nouveau fil.
line-up-clock = { $player } `{ $time }`
line-up-pair = { $first }  contre  { $second }
line-up-left = { $player } ({ departure }, { place } ; un bot prend le relais)
line-up-finished = { $player } (a fini à la { place })
played-ballot = 🎲 J’ai tiré les premiers coups au sort : **{ $moves }**.
played = { named-has } joué **{ $move }**.
played-jump = { $count ->
    [one] { named-has } joué **{ $move }** et pris { $count } pièce.
   *[other] { named-has } joué **{ $move }** et pris { $count } pièces.
}
turn-bot = { $who ->
   *[player] { $badge } **{ named }** réfléchit…
    [side] { $badge } **{ named }** réfléchissent…
}
turn-person = { $player } : **aux { side } de jouer**. Le temps expire { $when }.
turn-must-jump = { $player } : **aux { side } de jouer**, et **la prise est obligatoire**. Le temps expire { $when }.
first-move = -# ⏱️ Tu as une minute pour ton premier coup. Ta pendule démarre ensuite.
first-move-paired = -# ⏱️ Joue ton premier coup en moins d’une minute, sinon tu perds cette partie. Ta pendule démarre ensuite.
guide-checkers = { $squares ->
   *[numbers] -# Appuie sur un coup ci-dessous. Son premier numéro est la case de départ, et son dernier la case d’arrivée. Les règles sont dans `/help`.
    [letters] -# Appuie sur un coup ci-dessous. Sa première case est celle du départ, et sa dernière celle de l’arrivée. Les règles sont dans `/help`.
}
guide-most-pieces = -# Tu dois jouer le coup qui prend le plus de pièces. Ici, il en prend { $count }.
guide-peg = -# Appuie sur le nom d’un pion ci-dessous, puis sur un trou. Amène vite tes pions de l’autre côté. Les règles sont dans `/help`.
guide-long-way = -# Un bouton vert, c’est un pion qui peut sauter loin en avant.
guide-hole = Où va le pion **{ $peg }** ? Il peut atteindre tous les trous marqués.
hint-taken = 💡 { $player } a demandé un indice.
hint-taken-rated = 💡 { $player } a demandé un indice. Désormais, la partie ne sera classée que si son camp perd.
stall-warning = { $count ->
    [one] ⏳ Personne ne se rapproche de sa zone d’arrivée. Si ça continue, la partie s’arrête dans { $count } coup.
   *[other] ⏳ Personne ne se rapproche de sa zone d’arrivée. Si ça continue, la partie s’arrête dans { $count } coups.
}
claim-repetition = La même position s’est présentée trois fois. Il suffit maintenant d’appuyer sur **Proposer nulle** pour faire partie nulle.
claim-king-moves = Depuis { $count } coups de chaque camp, seules des dames ont bougé, sans aucune prise. Il suffit maintenant d’appuyer sur **Proposer nulle** pour faire partie nulle.
offer-draw = 🤝 { $player } **propose la nulle**. { $others }, c’est d’accord ?
offer-draw-one-device = 🤝 **Les { side }** proposent la nulle.
offer-undo = ↩️ { $player } **demande à annuler son dernier coup**. { $others }, c’est d’accord ?
offer-lapsed = La { question } faite par { $who ->
   *[player] { $player }
    [side] les { side }
} a expiré, car la partie a continué sans réponse.
private-board = -# Personne d’autre ne voit ce plateau. Il ne changera pas pendant la suite de la partie.

remark-taken-back = ↩️ Le dernier tour a été annulé.
remark-draw-declined = { $player } a refusé la nulle.
remark-undo-refused = { $player } a refusé d’annuler le coup.
remark-retracted = { $player } a retiré sa { question }.
remark-ended-by = { $player } a mis fin à cette partie.
bot-draw-claimable = 🤖 J’accepte la nulle : les règles te l’accordent.
bot-draw-proved-draw = 🤖 J’accepte la nulle : ni toi ni moi ne pouvons gagner sans une erreur de l’autre.
bot-draw-proved-loss = 🤖 J’accepte la nulle : j’allais perdre !
bot-draw-behind = 🤖 J’accepte la nulle : tu as l’avantage.
bot-draw-going-nowhere = 🤖 J’accepte la nulle : nous tournons en rond.
bot-draw-proved-win = 🤖 Non merci, pas de nulle : je vois comment gagner. { bot-draw-wait }
bot-draw-too-early = 🤖 Non merci, pas de nulle : la partie vient à peine de commencer. { bot-draw-wait }
bot-draw-ahead = 🤖 Non merci, pas de nulle : je pense avoir l’avantage. { bot-draw-wait }
bot-draw-still-play = 🤖 Non merci, pas de nulle : tout peut encore arriver. { bot-draw-wait }
bot-draw-wait = { $count ->
    [one] Tu pourras reproposer la nulle après avoir joué { $count } coup.
   *[other] Tu pourras reproposer la nulle après avoir joué { $count } coups.
}

obstacle-not-installed = On ne m’a pas ajouté ici, donc mes mentions risquent de ne pas arriver.
obstacle-private-thread = Je ne suis pas dans ce fil privé, donc mes mentions risquent de ne pas arriver. Mentionne-moi une fois ici pour me faire entrer.
obstacle-connect = Mes mentions risquent de ne pas arriver dans ce salon vocal tant qu’un modérateur ne m’a pas donné la permission « Se connecter ».
obstacle-thread-closed = Ce fil a été archivé ou verrouillé, donc je n’ai pas pu y écrire.
obstacle-permission = Mes mentions risquent de ne pas arriver ici tant qu’un modérateur ne m’a pas donné la permission { $permission ->
    [view-channel] « Voir le salon »
    [send-messages] « Envoyer des messages »
    [send-messages-in-threads] « Envoyer des messages dans les fils »
    [attach-files] « Joindre des fichiers »
   *[unknown] « Voir le salon », « Envoyer des messages » ou « Joindre des fichiers »
}.
advice-no-bot = Pour les cotes et les mentions, il faut m’ajouter à ce serveur. Une personne qui le gère peut le faire ici : { $link }
obstacle-unrated = La partie n’est pas classée. Si le temps expire, tu le verras quand quelqu’un appuiera sur un bouton.

no-uploads = -# Pour le moment, Discord ne me laisse pas envoyer d’images ni de fichiers ici.
diagram-checkers = -# Les `x` sont les { side } et les `o` sont les Blancs. Une majuscule est une dame.
diagram-chinese = -# { $sides }. Pour trouver le numéro d’un trou, compte depuis la gauche de sa rangée.
diagram-picked = -# `@` est le pion que tu as choisi. Il peut atteindre chaque `*`.

button-back = Retour
button-more-moves = Autres coups
button-hint = Indice
button-undo = Annuler coup
button-open-board = Ouvrir plateau
button-offer-draw = Proposer nulle
button-resign = Abandonner
button-stop = Arrêter
button-rematch = Revanche
button-review = Bilan
button-replay = Animation
button-accept-draw = Accepter nulle
button-decline-draw = Refuser nulle
button-allow-undo = Laisser annuler
button-refuse-undo = Garder le coup
button-withdraw = Retirer
button-turn-left = Vers la gauche
button-turn-right = Vers la droite
button-turn-up = Vers le haut
button-turn-down = Vers le bas
button-previous-page = Page précédente
button-next-page = Page suivante


## How a game ended

ending-aborted = **Partie annulée** : le temps a expiré avant que les deux camps aient joué.
ending-stopped = **Partie arrêtée** avant la fin.
ending-unfinished = **Partie inachevée**, sans résultat.
ending-drawn = 🤝 **Partie nulle** : { $reason ->
   *[agreement] les deux camps sont d’accord
    [repetition] la même position s’est présentée trois fois
    [no-progress] plus personne n’avançait, et il reste autant de pas à faire aux deux camps
}.
ending-king-moves = 🤝 **Partie nulle** : pendant { $count } coups de chaque camp, seules des dames ont bougé, sans aucune prise.
ending-won = 🏆 **{ named-wins }** : { ending-reason }.
ending-reason = { $reason ->
    [resignation] { other-named-has } abandonné
    [time] { other-named-has } dépassé le temps
    [forfeit] { other-named-has-not } joué aucun coup
    [no-progress] plus personne n’avançait, et { other-named-has } davantage de pas à faire
    [no-pieces] { other-named-has-not } plus de pièces
    [no-move] { other-named-has-not } plus aucun coup possible
    [goal-shared] { named-goal } est pleine, en comptant les pions que { other-named-has } laissés dedans
   *[goal-full] { named-goal } est pleine
}
ending-crowd-won = 🏆 **{ named-wins }** : { $reason ->
    [stayed] tous les autres ont quitté la partie avant
    [nearest] { $who ->
       *[player] ses
        [side] leurs
    } pions sont les plus proches de l’arrivée
   *[goal-full] { named-goal } est pleine
}.
ending-first-shared = **Partie terminée** : il y a égalité pour la première place.
ending-all-agreed = 🤝 **Partie nulle** : tout le monde est d’accord.
ending-rest-agreed = Les autres ont décidé d’en rester là.
ending-no-progress = Plus personne n’avançait, donc on compte les pas qui restent à faire jusqu’à l’arrivée.
ending-by-distance = Les bots ne continuent pas tout seuls. Plus un bot est proche de sa zone d’arrivée, meilleure est sa place.
ending-place = **{ place }** : { $player }
ending-place-left = **{ place }** : { $player } ({ departure })


## Pings, questions and records

ping-start = { $player }, ta partie de la ronde { $round } a commencé ({ $event }). Tu joues avec les { side } : { $link }
ping-turn = { $player }, c’est à toi de jouer aux { game } : { $link }
ping-reminder = ⏰ { $player }, ton temps aux { game } expire { $when } : { $link }
ping-over = { $player }, ta partie de { game } est terminée : { $link }
resign-one-device = Abandonner pour les { side } ?
resign-pair = Abandonner ? Tu perdras cette partie.
resign-forfeit = Abandonner ? Tu n’as joué aucun coup, donc tu perds sans jouer. Si cela arrive deux fois, le tournoi s’arrête pour toi.
resign-crowd = Abandonner ?
resign-hands-over = Un bot jouera tes pions. Tu finiras à la { place } sur { $count } avec les { side }, ou mieux si d’autres partent avant toi.
resign-ends = La partie s’arrêtera, et tu finiras à la { place } sur { $count } avec les { side }.
resign-ends-first = Tous les autres sont déjà partis, donc la partie s’arrêtera et tu gagneras avec les { side }.
resign-or-leave = Il ne s’est rien passé depuis { $count } coups, donc tu peux aussi quitter la partie sans gagnant ni perdant.
resign-dismiss = -# Pour continuer à jouer, rejette simplement ce message.
button-yes-resign = Oui, abandonner
button-leave-unfinished = Laisser inachevée
resigned = Tu as abandonné.
resigned-crowd = Tu as abandonné. Tu finis à la { place } sur { $count } avec les { side }.
retracted = Tu as retiré ta demande.
left-unfinished = Tu as laissé la partie inachevée.
done-shown = C’est fait. Tout le monde peut le voir sur le plateau.
done-not-shown = C’est fait. Le plateau de la discussion le montrera quand quelqu’un appuiera sur l’un de ses boutons.
hint = 💡 Je jouerais **{ $move }**.
export = La notation de la partie de { game } entre { $players }.
replay = 🎞️ L’animation de la partie de { game } entre { $players }.


## Who is ahead

assessment-wins = Les { side } peuvent gagner à coup sûr.
assessment-cannot-win = Les { side } ne peuvent pas finir premiers.
assessment-level = La partie est à peu près égale.
assessment-men-ahead = { $count ->
    [0] Les { side } ont un léger avantage.
    [1] Les { side } ont environ une pièce d’avance.
   *[other] Les { side } ont environ { $count } pièces d’avance.
}
assessment-moves-ahead = { $count ->
    [0] Les { side } ont un peu d’avance.
    [1] Les { side } ont environ un coup d’avance.
   *[other] Les { side } ont environ { $count } coups d’avance.
}
assessment-moves-behind = { $count ->
    [0] Les { side } ont un peu de retard.
    [1] Les { side } ont environ un coup de retard.
   *[other] Les { side } ont environ { $count } coups de retard.
}


## Reviews

turns = { $count ->
    [0] aucun tour
    [one] { $count } tour
   *[other] { $count } tours
}
contents = { $count ->
    [one] J’ai trouvé { $count } partie. Appuie dessus pour la voir.
   *[other] J’ai trouvé { $count } parties. Laquelle veux-tu voir ?
}
contents-game = { $first } contre { $second }, { turns }, { $result }
contents-unreadable = illisible : { $cause }
button-game = Partie { $number }
button-leap-back = Reculer de { $count }
button-leap-on = Avancer de { $count }

review-heading = -# Bilan · { $title }
review-start = { $count ->
    [0] Aucun coup n’a été joué dans cette partie.
   *[other] Voici la position de départ. La partie compte { turns }.
}
review-waiting = -# Je cherche encore les erreurs. Elles apparaîtront au fur et à mesure.
review-mistake = ❓ **C’était une erreur.** Il valait mieux jouer **{ $move }**.
review-blunder = ‼️ **C’était une grosse erreur.** Il valait mieux jouer **{ $move }**.
review-next = Ensuite, je jouerais { $move }.
review-mistakes = Erreurs : { $tallies }.
review-tally = { $count } pour les { side }
button-first = Début
button-previous = Précédent
button-next = Suivant
button-last = Fin
button-previous-mistake = Erreur précédente
button-next-mistake = Erreur suivante


## Learning from a review

review-played = Les { side } ont joué **{ $move }**.
review-mistake-next = ❓ **Le coup suivant est une erreur :** les { side } ont joué { $move }. Il valait mieux jouer **{ $better }**, comme le montre la flèche.
review-blunder-next = ‼️ **Le coup suivant est une grosse erreur :** les { side } ont joué { $move }. Il valait mieux jouer **{ $better }**, comme le montre la flèche.
review-withheld = -# Cette position se trouve dans une partie classée ou de tournoi que tu joues encore, donc je n’en dis rien.
review-won = 🏆 **{ named-wins }.**
review-drawn = 🤝 **Partie nulle.**
review-place = les { side } à la **{ place }**
review-places = 🏁 Résultat : { $places }.
review-no-result = La notation s’arrête ici, sans résultat.
why-punishment = ❓ Ce qui tourne mal après **{ $move }** :
why-better = ✅ Ce qui se passe après le meilleur coup, **{ $move }** :
why-line = ▸ { $moves }
why-arrow = -# Ensuite, les { side } jouent { $move }, comme le montre la flèche.
why-even = Après ces coups, aucun camp n’a gagné de pièce. Ce qui compte, c’est la position des pièces.
why-gains = { $count ->
    [one] Avec ces coups, les { side } gagnent { $count } pièce.
   *[other] Avec ces coups, les { side } gagnent { $count } pièces.
}
why-loses = { $count ->
    [one] Avec ces coups, les { side } perdent { $count } pièce.
   *[other] Avec ces coups, les { side } perdent { $count } pièces.
}
why-race = Nombre de pas en avant avec ces coups : { $own } pour les { side }, et { $others } pour l’autre camp.
why-steps = Nombre de pas en avant des { side } en deux tours, si les autres font leurs plus longs sauts : **{ $own }**.
retry-task = Trouve pour les { side } un meilleur coup que { $move }.
retry-best = ✅ **Oui !** { $move } est le bon coup.
retry-sound = ✅ **Oui !** { $move } est bon aussi. Moi, je jouerais { $better }.
retry-same = ❌ { $move } est le coup joué dans la partie.
retry-short = ❌ { $move } ne va pas assez loin. Cherche un long saut, maintenant ou à ton prochain tour.
retry-poor = ❌ { $move } n’est pas le bon coup : l’adversaire répondrait **{ $reply }**.
problem-own-running-position = Cela t’aiderait dans une partie classée ou de tournoi que tu joues encore. Reviens quand elle sera terminée.
button-steps-back = Reculer de { $count }
button-steps-on = Avancer de { $count }
button-why = Pourquoi ?
button-try-again = Réessayer
button-better-line = Meilleur coup
button-punishment = Ce qui ne va pas
button-back-to-review = Retour au bilan
button-flip = Retourner
button-play-from-here = Jouer d’ici


## Exploring a position

explore-heading = -# Analyse · { $title }
explore-wins = { $count ->
    [one] **Les { side } gagnent en { $count } coup** si chacun joue au mieux.
   *[other] **Les { side } gagnent en { $count } coups** si chacun joue au mieux.
}
explore-drawn = **La partie est nulle** si chacun joue au mieux.
explore-lines = Aux { side } de jouer. Les meilleures suites :
explore-line = ▸ `{ $worth }` { $moves }
explore-fen = -# FEN : `{ $fen }`
explore-guide = -# Joue les coups que tu veux, pour tous les camps. La flèche montre le meilleur.
worth-wins = gagne en { $count }
worth-loses = perd en { $count }
worth-draws = nulle
problem-exploration-expired = J’ai oublié ces coups. Appuie de nouveau sur « Explorer » dans le bilan, ou donne le FEN à `/review` dans l’option `position`.
button-explore = Explorer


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
opening-named = -# 📖 Ouverture : { opening-name }
opening-balloted = -# 📖 Ouverture : { opening-name } (premiers coups : { $moves })
book-heading = -# Livre d’ouvertures · { $title }
book-start = Appuie sur un coup pour voir où il mène.
book-line = Jusqu’ici : **{ $moves }**
book-sound = -# Un coup en vert est un coup que je jouerais moi-même.
book-leads-to = ▸ **{ $move }** : { opening-name }
book-ends = Mon livre d’ouvertures s’arrête ici. Appuie sur « Explorer » pour continuer.
problem-book-options = `plateau` et `coups` ne servent qu’aux dames chinoises.
button-back-to-book = Retour au livre


## Openings and puzzles

opening-heading = { $count ->
    [one] ### Le meilleur premier coup sur le plateau « { $board } »
   *[other] ### La meilleure ouverture en { $count } coups sur le plateau « { $board } »
}
opening-gain = { $count ->
    [one] C’est ce coup qui rapproche le plus les pions rouges de leur zone d’arrivée, si l’autre camp reste chez lui.
   *[other] Ce sont ces coups qui rapprochent le plus les pions rouges de leur zone d’arrivée, si l’autre camp reste chez lui.
}
opening-figures = -# En tout, la distance entre les pions et le milieu de la zone d’arrivée passe de { $before } à { $after }.

days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
puzzle-daily = ### Problème du jour ({ difficulty })
puzzle-extra = ### Problème ({ difficulty })
puzzle-task = **Les { side } jouent et gagnent.** Il n’y a qu’un seul bon coup.
puzzle-right = ✅ Bien joué ! Les { side } répondent **{ $move }**. Et maintenant ?
puzzle-solved = 🎉 **Résolu !** Après { $moves }, les { side } ont une position gagnante.
puzzle-revealed = La solution est **{ $moves }**.
puzzle-streak = -# 🔥 Ta série de problèmes du jour résolus est de { days }. Ton record : { $best }.
puzzle-streak-done = { puzzle-streak } Celui d’aujourd’hui est fait.
button-show-solution = Solution
button-another-puzzle = Autre : { difficulty }


## Endings for practice

practice-theme = { $theme ->
   *[two-kings] Deux dames contre une
    [king-and-man] Dame et pion contre dame
    [trap] Une dame en enferme une autre
    [two-against-two] Deux dames contre deux
    [race] Deux pions contre deux
    [first-position] Première position
    [three-kings] Trois dames contre deux
    [extra-man] Deux dames et un pion contre deux dames
    [third-position] Troisième position
}
practice-tip = 💡 { $theme ->
   *[two-kings] La dame blanche se cache dans un coin à deux cases. Entre dans ce coin avec une dame pour l’en chasser.
    [king-and-man] Mène d’abord ton pion à dame, et garde ta dame assez près pour le protéger.
    [trap] Arrête la dame blanche avant qu’elle atteigne un coin à deux cases, et enferme-la contre le bord.
    [two-against-two] Garde les dames blanches près du bord, et cherche comment prendre les deux ou en enfermer une.
    [race] Compte les pas. Va à dame avant les Blancs, et retiens leurs pions.
    [first-position] Chasse la dame blanche de son coin, pour que le pion blanc doive avancer et la gêner.
    [three-kings] Aligne tes dames et force un échange. Il restera deux dames contre une.
    [extra-man] Amène ton pion à la dernière rangée, à l’abri de tes dames. N’échange que si tu gagnes encore après.
    [third-position] Les dames blanches retiennent ton pion. Chasse-les avant de l’avancer, et méfie-toi des échanges.
}
practice-moves = { $count ->
    [one] **{ $count } coup**
   *[other] **{ $count } coups**
}
practice-task = 🎯 Tu peux gagner en { practice-moves }, même si je me défends au mieux.
practice-winning = ✅ Tu peux toujours gagner, en { practice-moves } à partir d’ici.
practice-drawn = ❌ **La victoire t’a échappé :** je peux maintenant faire nulle. Appuie sur **Annuler coup** jusqu’à retrouver la victoire.
practice-lost = ❌ **La victoire t’a échappé,** et maintenant c’est moi qui peux gagner. Appuie sur **Annuler coup** jusqu’à la retrouver.
terms-practice = entraînement : { practice-theme }
button-next-ending = Finale suivante
problem-unknown-ending = Je n’ai pas cette finale. Choisis { $themes }.


## The automatic level

name-bot-auto = kingme (auto)
auto-level = ⚖️ Pour m’adapter à ta cote d’entraînement, je joue cette partie au niveau **{ level }**.
auto-between = ⚖️ Pour m’adapter à ta cote d’entraînement, je joue cette partie entre les niveaux **{ $weaker }** et **{ $stronger }**.
practice-rating-change = 📈 Cote d’entraînement : { $before } → **{ $after }** ({ $change })
button-next-level = Niveau suivant
stats-practice = - Cote d’entraînement : **{ $rating }**, à peu près la force de mon niveau { level }
stats-practice-line = { game-short } (bot)


## Puzzles that fit

puzzle-theme = { $theme ->
   *[two-for-one] deux pour un
    [three-for-two] trois pour deux
    [big-jump] grande rafle
    [sacrifice] sacrifice
    [in-and-out] aller-retour
    [crowning] promotion
    [king-jump] prise par la dame
    [endgame] finale
    [fewest-moves] le moins de coups
    [long-hop] long saut
    [make-room] faire de la place
    [step-back] un pas en arrière
}
puzzle-game = { $kind ->
   *[checkers] dames
    [chinese-checkers] dames chinoises
}
puzzle-themes = -# 🏷️ { $themes }
puzzle-rating = -# La cote de ce problème est de { $rating }. La tienne est de { $own }.
puzzle-rating-change = 📈 Cote aux problèmes : { $before } → **{ $after }** ({ $change })
puzzle-refuted = ❌ Après **{ $tried }**, les { side } répondent **{ $answer }**, et la victoire t’échappe.
puzzle-retry = Essaie plutôt un autre coup. **Réessayer** remet d’abord les pièces en place.
puzzle-no-streak = -# Tu as vu la solution, donc ce problème ne compte pas pour ta série.
puzzle-fill = **Amène tous les pions dans la pointe du haut en { $count } coups.** Il n’y a qu’une solution. Appuie sur un pion, puis sur un trou.
puzzle-fill-right = { $count ->
    [one] ✅ Bien joué ! Il te reste **{ $count } coup**.
   *[other] ✅ Bien joué ! Il te reste **{ $count } coups**.
}
puzzle-slower = { $count ->
    [one] ❌ Après **{ $tried }**, il te faut encore { $count } coup. C’est { $extra } de trop.
   *[other] ❌ Après **{ $tried }**, il te faut encore { $count } coups. C’est { $extra } de trop.
}
puzzle-filled = 🎉 **Résolu !** Tous les pions sont arrivés après { $moves }.
button-puzzle-again = Réessayer
button-next-puzzle = Autre problème
button-other-puzzle = Passer aux { puzzle-game }
problem-theme-of-other-game = Ce thème appartient à l’autre jeu : les { puzzle-game }. Enlève l’option `jeu`, ou choisis un autre thème.
stats-puzzle-rating = { $count ->
    [one] **Problèmes de { puzzle-game }** : cote de **{ $rating }** après { $count } problème
   *[other] **Problèmes de { puzzle-game }** : cote de **{ $rating }** après { $count } problèmes
}


## Ratings and lists of games

leaderboard = ### Classement aux { game }
leaderboard-month = ### Classement du mois aux { game }
leaderboard-variants = -# Chaque variante des dames a ses propres cotes. `/leaderboard variant` en montre une autre.
leaderboard-unqualified = -# Ces joueurs doivent jouer plus de parties pour gagner une médaille :
leaderboard-medals = -# Pour gagner une médaille, joue { $games } parties classées contre au moins { $people } personnes différentes.
leaderboard-month-rule = -# Ici, tout le monde repart de 1500 chaque mois, et seules les parties du mois comptent.
leaderboard-month-empty = Personne ici n’a joué de partie classée ce mois-ci. Défie quelqu’un avec { game-command } !
button-this-month = Ce mois-ci
button-all-time = Depuis le début
leaderboard-games = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
leaderboard-empty = Personne ici n’a encore joué de partie classée. Défie quelqu’un avec { game-command } !
leaderboard-players = { $count ->
    [one] -# { $count } joueur. Une cote avec un « ? » est provisoire : il faut plus de parties.
   *[other] -# { $count } joueurs. Une cote avec un « ? » est provisoire : il faut plus de parties.
}

stats = ### Statistiques : { $player }
stats-no-games = **{ game-title }** : pas encore de partie ici
stats-no-rating = **{ game-title }** : pas encore de cote
stats-rating = **{ game-title }** : cote de { $rating }
stats-results = { $company ->
   *[rated] - Parties classées : { stats-tally }
    [unrated] - Parties non classées : { stats-tally }
    [bots] - Contre les bots : { stats-tally }
}
stats-tally = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}, { $draws ->
    [one] { $draws } nulle
   *[other] { $draws } nulles
}, { $losses ->
    [one] { $losses } défaite
   *[other] { $losses } défaites
}
stats-head-to-head = - Parties contre { $player } : **{ $score }** ({ stats-tally })
stats-tournaments = 🏆 **Tournois gagnés** : { $count }
stats-crowd = - À { $count } joueurs : { $places }
stats-place = { $count } × { place }
stats-shared = { $count ->
    [one] { $count } nulle
   *[other] { $count } nulles
}
stats-streak = - Victoires de suite : { $count } en ce moment, et le record est de { $best }
stats-best-bot = - Bot le plus fort battu : { level }
stats-puzzles = **Problème du jour** : série de { days } en ce moment, et le record est de { $best }

games = { $count ->
    [1] ### Ta partie
   *[other] ### Tes { $count } parties
}
games-none = Tu n’as aucune partie en cours. Lances-en une avec { start-commands }.
games-your-move = 🟢 **À toi de jouer**, le temps expire { $when }
games-challenge = 🟢 **Un défi pour toi**
games-invited = 🟢 **Une invitation pour toi**
games-bot-thinking = ⏳ Le bot réfléchit
games-their-move = ⏳ À l’adversaire de jouer, le temps expire { $when }
games-waiting = ⏳ En attente de joueurs
games-crowd = { $title }, à { $count } joueurs : { $link }
games-pair = { $title }, avec { $player } : { $link }
games-alone = { $title } : { $link }
directory = Il y a plusieurs parties ici. Laquelle veux-tu ?
directory-game = { game-title } : { $players }
directory-waiting = { game-title }, partie pas encore commencée : { $players }
games-unreadable = { $count ->
    [one] ⚠️ { $count } de tes parties est illisible pour le moment. Elle est conservée, et la personne qui gère ce bot a été prévenue.
   *[other] ⚠️ { $count } de tes parties sont illisibles pour le moment. Elles sont conservées, et la personne qui gère ce bot a été prévenue.
}


## Settings and privacy

settings = ### Tes paramètres
settings-board-turns = Quand deux personnes jouent, un plateau plat **se retourne** à ton tour, pour que ton camp soit en bas. { settings-board-otherwise }
settings-board-fixed = Quand deux personnes jouent, le plateau **ne se retourne pas** à ton tour. Aux dames, les Blancs sont en bas, et sur l’étoile, les Rouges sont en haut. { settings-board-otherwise }
settings-board-otherwise = Quand tu ne joues que contre des bots, tu es toujours en bas.
settings-pings = Je **te mentionne** quand quelqu’un t’invite à jouer. Si tu n’es pas là, je te mentionne aussi quand c’est ton tour contre une personne, ou quand cette partie se termine.
settings-no-pings = Je **ne te mentionne jamais**. `/games` montre ce qui t’attend.
settings-classic = Les images ont les couleurs **classiques**.
settings-high-contrast = Les images ont un **contraste élevé**.
settings-scope = -# Ces paramètres valent sur tous les serveurs, dès ton prochain plateau. Un plateau partagé suit les paramètres de la personne qui doit jouer.
button-board-fixed = Plateau fixe
button-board-turns = Retourner le plateau
button-no-pings = Couper les mentions
button-pings = Activer les mentions
button-high-contrast = Contraste élevé
button-classic = Couleurs classiques

forget-question =
    Tu veux que je t’oublie ? **C’est définitif.**
    - Tu abandonnes tes parties en cours et tu quittes tes tournois. Tes défis sont annulés.
    - Tes cotes, tes résultats, tes séries et tes paramètres sont supprimés, sur tous les serveurs.
    - Tes adversaires gardent leurs parties, avec « { name-anonymous } » à la place de ton nom.
    -# Les messages déjà sur Discord y restent. Mes sauvegardes t’oublient en une semaine au plus. Pour tout garder, rejette ce message.
button-forget-me = Oui, oublie-moi
forgotten = J’ai tout oublié de toi. Si tu rejoues, tu repartiras de zéro.


## Suggestions while a command is typed

suggest-nearer = { $count ->
    [one] { $move }  (avance de { $count } pas)
   *[other] { $move }  (avance de { $count } pas)
}
suggest-jump = { $count ->
    [one] { $move }  (prend { $count } pièce)
   *[other] { $move }  (prend { $count } pièces)
}
suggest-board = { $board }  ({ $shape ->
    [solid] en 3D
   *[flat] à plat
}, { $holes } trous, { $most ->
    [2] 2 joueurs
   *[other] 2 à { $most } joueurs
})
suggest-running = en cours
suggest-over = terminée
suggest-versus = {" contre "}


## Captions in pictures, which have little room

caption-goal = Arrivée des { side }
caption-forward = Vers l’arrivée
caption-repeat = Montré deux fois
caption-ratings-axis = De la première partie à la dernière
caption-no-ratings = Pas encore de partie classée


## Pictures in words, for people who cannot see them

alt-checkers = Damier de { game }, avec les { side } en bas.
alt-chinese = Dames chinoises sur le plateau « { $board } ».
alt-turn = Aux { side } de jouer.
alt-no-move = Les { side } n’ont aucun coup possible.
alt-over = La partie est terminée.
alt-men = Pions des { side } en { $squares }.
alt-kings = Dames des { side } en { $squares }.
alt-last-move = Dernier coup : { $move }.
alt-taken = Il a pris { $pieces }.
alt-taken-man = un pion en { $square }
alt-taken-king = une dame en { $square }
alt-must-jump = Les { side } doivent prendre en partant de { $squares }.
alt-arrows = Les flèches montrent { $moves }.
alt-opening = La meilleure ouverture est { $moves }.
alt-picked = Le pion en { $peg } est choisi.
alt-reach = Il peut atteindre { $holes }.
alt-pegs = Les { side } sont en { $holes }.
alt-trails = { $count ->
    [1] Dernier coup : { $moves }.
   *[other] Derniers coups : { $moves }.
}
alt-trail = { $move } pour les { side }
alt-goal = La zone d’arrivée des { side } est en { $holes }.
alt-ratings = Un graphique des cotes.
alt-rating = { $label } : { $now }.
alt-rating-line = { $label } : de { $first } à { $now }, avec un record à { $best }.
alt-no-ratings = Pas encore de partie classée.
alt-graph = En dessous, un graphique de la partie, avec un repère après le tour { $number }.
alt-mistakes = Tours avec une erreur : { $numbers }.
alt-film = Une animation de toute la partie : { $moves }


## Why a request is refused

problem-other-bot = Les autres bots ne peuvent pas jouer. Enlève l’option `adversaire` pour jouer contre moi.
problem-open-with-opponent = Avec `ouvert`, tout le monde peut jouer contre toi. Avec `adversaire`, tu choisis une personne. N’utilise qu’une de ces deux options.
problem-lobby-with-opponent = À plus de deux joueurs, indique tes amis dans `inviter`, pas dans `adversaire`. Pour jouer tous les camps sur un seul appareil, choisis ton propre nom dans `adversaire`.
problem-invite-with-others = `inviter` dit déjà qui peut rejoindre la partie, alors enlève `adversaire` et `ouvert`.
problem-invite-for-two = `inviter` sert à partir de trois `joueurs`. Pour jouer contre une seule personne, indique-la dans `adversaire`.
problem-not-mentions = Dans `inviter`, il faut d’autres personnes, pas des bots, des rôles ou de simples noms. Tape @ et choisis chaque personne dans la liste.
problem-too-many-guests = Tu peux inviter jusqu’à { $count } personnes.
problem-chinese-only = `plateau` et `joueurs` ne servent qu’aux dames chinoises.
problem-checkers-only = `variante` ne sert qu’au jeu de dames, pas aux dames chinoises.
problem-bad-fen = Cette position est illisible : { $cause }. Un FEN ressemble à `{ $fen }`. Pour une autre sorte de dames, utilise l’option `variante`.
problem-over-already = Dans cette position, le camp qui commence ne peut pas jouer, donc la partie serait déjà terminée.
problem-no-pieces = Dans cette position, les { side } n’ont aucune pièce, donc la partie serait déjà terminée.
problem-unknown-board = Aucun plateau ne porte ce nom. Il y a par exemple { $boards }.
problem-bad-option = `{ $option }` ne peut pas avoir cette valeur. Choisis-en une dans sa liste.
problem-forced-private = Ici, Discord ne montre mes réponses qu’à toi, donc personne d’autre ne verrait ceci. Demande à un modérateur de m’ajouter au serveur, ou d’autoriser les applications externes.
problem-nobody-else-here = Personne d’autre ne voit cette conversation. Lance tes défis sur un serveur ou dans un groupe privé.
problem-seated =
    Tu as déjà une partie ici : { $link }
    Termine-la ou abandonne d’abord. Tu peux avoir une seule partie par salon.
problem-channel-full = Ce salon a déjà { $count } parties. Attends qu’une se termine, ou va dans un fil ou un autre salon.
problem-too-many-own-games = { $count ->
    [one] Tu as { $count } partie en cours. Termine-la d’abord : `/games` te la montre.
   *[other] Tu as { $count } parties en cours. Termines-en une d’abord : `/games` te les montre.
}
problem-too-many-games = Je ne peux pas gérer plus de parties à la fois. Réessaie plus tard.
problem-already-watching = Des bots jouent déjà ici : { $link }
problem-rematch-pending = Tu as déjà demandé une revanche. Elle commencera quand tout le monde aura dit oui.
problem-no-rematch = Seuls les joueurs de cette partie peuvent demander une revanche. Lance ta propre partie avec { start-commands }.
problem-no-rematch-paired = Une partie de tournoi n’a pas de revanche. Pour une partie amicale, utilise { start-commands }.
problem-rematch-gone = La revanche est impossible, car ton adversaire m’a demandé de l’oublier. Lance une nouvelle partie avec { start-commands }.
problem-no-game = Tu n’as pas de partie dans ce salon. Lances-en une avec { start-commands }, ou regarde `/games`.
problem-no-game-of = { $player } n’a pas de partie dans ce salon.
problem-no-game-of-bot = Aucun bot ne joue dans ce salon.
problem-which-game = Il y a plusieurs parties ici. Indique dans `joueur` quelqu’un qui joue celle que tu veux.
problem-nothing-finished = Aucune partie n’a encore été jouée ici. Lances-en une avec { start-commands }.
problem-nothing-to-review = Aucune partie n’est encore terminée ici. Pour le bilan d’une partie jouée ailleurs, donne sa notation dans `pdn` ou `fichier`.
problem-unknown-game = Je ne trouve cette partie ni parmi les tiennes, ni parmi celles du salon. Choisis-en une dans la liste.
problem-unreadable = La notation de cette partie est illisible pour le moment. Elle est conservée, et la personne qui gère ce bot a été prévenue.
problem-answer-refused = Désolé, Discord a refusé ma réponse. La personne qui gère ce bot a été prévenue. Si tu as joué un coup, il compte : `/board` montre ta partie.
problem-unknown-button = Ce bouton ne sert plus. `/board` montre ta partie.
problem-needs-server = Chaque serveur a ses propres cotes, alors demande-les sur un serveur.
problem-not-a-person = Les bots n’ont pas de cote.
problem-still-running = Cette partie est encore en cours. Tu pourras voir son bilan quand elle sera terminée.
problem-own-running-game = Ces coups viennent d’une partie classée ou de tournoi que tu joues encore. Demande son bilan quand elle sera terminée.
problem-one-source = Donne une seule de ces options : `jeu`, `pdn`, `fichier` ou `position`.
problem-too-large = Ce fichier dépasse 1 Mo. Envoies-en un plus petit.
problem-too-long = Cette partie est trop longue pour un bilan : la limite est de { $count } tours.
problem-not-downloaded = Je n’ai pas pu récupérer ce fichier sur Discord. Réessaie.
problem-not-text = Ce fichier n’est pas un texte que je sais lire, donc je n’y ai trouvé aucune partie de dames. Si c’est la notation d’une partie, enregistre-la en UTF-8.
problem-no-game-in-text = Je n’y ai trouvé aucune partie de dames. Une notation ressemble à `1. 11-15 23-19 2. 8-11`. Pour une autre sorte de dames, utilise l’option `variante`.
problem-other-record = Je n’y ai trouvé aucune partie de dames : { $cause }.
problem-bad-record = Impossible de rejouer cette partie : { $cause }.
problem-review-expired = J’ai oublié cette notation. Renvoie-la avec `/review`.
problem-replayed-just-now = Cette animation vient d’être publiée.
problem-puzzle-gone = Ce problème a été remplacé. Celui d’aujourd’hui est dans `/puzzle`.
problem-too-deep = Ce serait trop long. Sur ce plateau, demande de 1 à { $count } coups.
problem-too-fast = Ça fait trop à la fois. Attends une seconde et réessaie.
problem-busy = Je suis trop occupé pour l’instant. Réessaie dans un moment.
problem-shutting-down = Je redémarre. Tes parties ne risquent rien : réessaie dans un moment.
problem-store-down = Désolé, je n’ai pas accès à mes données pour le moment. Tes parties ne risquent rien et leurs pendules sont arrêtées : réessaie bientôt.
problem-fault = Désolé, quelque chose n’a pas marché de mon côté. Réessaie.

refusal-no-longer-open = Cette invitation n’est plus valable. Lance ta propre partie avec { start-commands }.
refusal-own-challenge = C’est ton propre défi. Attends une réponse, ou appuie sur « Annuler ».
refusal-not-challenged = Ce défi est pour quelqu’un d’autre. Lance le tien avec { start-commands }.
refusal-not-creator = C’est { $player } qui a lancé cette partie : personne d’autre ne peut faire ça.
refusal-not-anonymous-creator = Seule la personne qui a lancé la partie peut faire ça.
refusal-already-joined = Tu as déjà une place dans cette partie.
refusal-not-joined = Tu n’as pas de place à quitter dans cette partie.
refusal-not-invited = Cette partie est réservée aux personnes invitées. Lance la tienne avec { start-commands }.
refusal-nobody-to-remove = Personne d’autre n’a encore de place dans cette partie.
refusal-others-seated =
    Quitter ? C’est toi qui as lancé cette partie, donc elle sera annulée pour tous ceux qui l’ont rejointe.
    -# Pour rester, rejette simplement ce message.
refusal-game-over = Cette partie est terminée.
refusal-not-started = Cette partie n’a pas encore commencé.
refusal-not-playing = Tu ne joues pas dans cette partie. Lance la tienne avec { start-commands }.
refusal-not-your-turn = Ce n’est pas ton tour : c’est à { $player } de jouer.
refusal-bots-turn = Ce n’est pas ton tour : le bot réfléchit.
refusal-stale = Ce bouton vient d’une ancienne position, donc il n’a rien fait. `/board` montre où en est la partie.
refusal-offer-gone = C’est trop tard. La demande a reçu une réponse ou a été retirée, ou bien la partie a continué.
refusal-already-agreed = Tu as déjà dit oui. C’est maintenant aux autres de répondre.
refusal-draw-too-soon = { $count ->
    [one] Ta dernière proposition a été refusée. Joue encore { $count } coup avant d’en faire une autre.
   *[other] Ta dernière proposition a été refusée. Joue encore { $count } coups avant d’en faire une autre.
}
refusal-undo-too-soon = { $count ->
    [one] Ta dernière demande a été refusée. Joue encore { $count } coup avant d’en faire une autre.
   *[other] Ta dernière demande a été refusée. Joue encore { $count } coups avant d’en faire une autre.
}
refusal-own-question = Ta { question } attend une réponse. Tu peux la retirer.
refusal-question-waiting = Une question à la fois : une { question } attend encore une réponse.
refusal-not-asker = Seule la personne qui a fait la demande peut la retirer.
refusal-seat-gone = Il ne s’est rien passé, car tu ne joues plus ce camp.
refusal-nothing-to-undo = Tu n’as aucun coup à annuler.
refusal-no-hints = Il n’y a pas d’indices dans une partie de tournoi. Tu pourras voir son bilan quand elle sera terminée.
refusal-no-takebacks = On ne peut pas annuler un coup dans une partie de tournoi.
refusal-not-dead = La partie a avancé, donc on ne peut plus la laisser inachevée.
refusal-not-moderator = Pour mettre fin aux parties des autres, il te faut la permission « Gérer les messages ».
refusal-moderator-playing = Tu joues dans cette partie, donc tu ne peux pas y mettre fin. Utilise `/draw` ou `/resign`.
refusal-not-starter = Pour l’arrêter, il faut être la personne qui l’a lancée, ou un modérateur.


## What is wrong with a move, a set-up or an opening

move-game-over = La partie est terminée.
    .clause = la partie est terminée
move-other-game = Ce coup appartient à l’autre jeu.
    .clause = ce coup appartient à l’autre jeu
move-not-squares = Un coup s’écrit avec les { $squares ->
   *[numbers] numéros
    [letters] noms
} de ses cases, par exemple { $step } ou { $jump }.
    .clause = un coup s’écrit avec les { $squares ->
       *[numbers] numéros
        [letters] noms
    } de ses cases, par exemple { $step } ou { $jump }
move-no-such-square = Les cases sont numérotées de 1 à { $count }.
    .clause = les cases sont numérotées de 1 à { $count }
move-no-such-lettered-square = Les pièces ne vont que sur les cases foncées, de a1 à h8.
    .clause = les pièces ne vont que sur les cases foncées, de a1 à h8
move-no-piece = Il n’y a pas de pièce en { $square }.
    .clause = il n’y a pas de pièce en { $square }
move-not-your-piece = La pièce en { $square } appartient aux { side }, et c’est aux { other-side } de jouer.
    .clause = la pièce en { $square } appartient aux { side }, et c’est aux { other-side } de jouer
move-must-jump = Tu dois prendre : { $moves }.
    .clause = tu dois prendre : { $moves }
move-jump-goes-on = La rafle doit continuer : { $moves }.
    .clause = la rafle doit continuer : { $moves }
move-most-pieces = Tu dois prendre le plus de pièces possible : { $moves }.
    .clause = tu dois prendre le plus de pièces possible : { $moves }
move-with-king = Une dame peut prendre autant de pièces, donc tu dois prendre avec la dame : { $moves }.
    .clause = une dame peut prendre autant de pièces, donc tu dois prendre avec la dame : { $moves }
move-most-kings = À nombre égal de pièces, tu dois prendre le plus de dames possible : { $moves }.
    .clause = à nombre égal de pièces, tu dois prendre le plus de dames possible : { $moves }
move-king-soonest = À nombre égal de pièces et de dames, tu dois prendre une dame le plus tôt possible : { $moves }.
    .clause = à nombre égal de pièces et de dames, tu dois prendre une dame le plus tôt possible : { $moves }
move-man-takes-king = Un pion ne peut pas prendre une dame.
    .clause = un pion ne peut pas prendre une dame
move-man-takes-king-must-jump = Un pion ne peut pas prendre une dame, mais tu as une autre prise obligatoire : { $moves }.
    .clause = un pion ne peut pas prendre une dame, mais tu as une autre prise obligatoire : { $moves }
move-men-step-forward = La pièce en { $square } n’est pas une dame, donc elle ne recule que pour prendre.
    .clause = la pièce en { $square } n’est pas une dame, donc elle ne recule que pour prendre
move-men-go-forward = La pièce en { $square } n’est pas une dame, donc elle ne peut qu’avancer.
    .clause = la pièce en { $square } n’est pas une dame, donc elle ne peut qu’avancer
move-occupied = Il y a déjà une pièce en { $square }.
    .clause = il y a déjà une pièce en { $square }
move-square-out-of-reach = La pièce en { $from } ne peut pas aller en { $to } : elle se déplace d’une case en diagonale, ou saute par-dessus une pièce adverse.
    .clause = la pièce en { $from } ne peut pas aller en { $to } : elle se déplace d’une case en diagonale, ou saute par-dessus une pièce adverse
move-square-out-of-flight = La pièce en { $from } ne peut pas aller en { $to } : un pion avance d’une case en diagonale, et une dame vole le long d’une diagonale libre.
    .clause = la pièce en { $from } ne peut pas aller en { $to } : un pion avance d’une case en diagonale, et une dame vole le long d’une diagonale libre
move-ambiguous = Cela peut désigner plusieurs coups : { $moves }.
    .clause = cela peut désigner plusieurs coups : { $moves }
move-not-holes = Un coup s’écrit avec le trou du pion et le trou où il va, par exemple { $example }.
    .clause = un coup s’écrit avec le trou du pion et le trou où il va, par exemple { $example }
move-no-such-hole = Ce plateau n’a pas de trou { $hole }.
    .clause = ce plateau n’a pas de trou { $hole }
move-no-peg = Il n’y a pas de pion en { $hole }.
    .clause = il n’y a pas de pion en { $hole }
move-not-your-peg = Le pion en { $hole } appartient à quelqu’un d’autre.
    .clause = le pion en { $hole } appartient à quelqu’un d’autre
move-same-hole = Le pion en { $hole } doit finir dans un autre trou.
    .clause = le pion en { $hole } doit finir dans un autre trou
move-blocked = Le pion en { $hole } est bloqué : il ne peut faire ni pas ni saut.
    .clause = le pion en { $hole } est bloqué : il ne peut faire ni pas ni saut
move-taken = Le trou { $to } est occupé. Le pion en { $from } peut atteindre { $holes }.
    .clause = le trou { $to } est occupé. Le pion en { $from } peut atteindre { $holes }
move-hole-out-of-reach = Aucun pas ni aucune suite de sauts ne mène de { $from } à { $to }. Ce pion peut atteindre { $holes }.
    .clause = aucun pas ni aucune suite de sauts ne mène de { $from } à { $to }. Ce pion peut atteindre { $holes }
move-hop-taken = Le pion ne peut pas sauter de { $from } à { $to }, car le trou { $to } est occupé.
    .clause = le pion ne peut pas sauter de { $from } à { $to }, car le trou { $to } est occupé
move-hop-is-step = Le pion ne peut pas sauter de { $from } à { $to }. C’est un pas, et un pas est un coup à lui tout seul.
    .clause = le pion ne peut pas sauter de { $from } à { $to }. C’est un pas, et un pas est un coup à lui tout seul
move-hop-over-nothing = Le pion ne peut pas sauter de { $from } à { $to }, car il n’y a pas de pion entre les deux.
    .clause = le pion ne peut pas sauter de { $from } à { $to }, car il n’y a pas de pion entre les deux
move-hop-not-in-line = Le pion ne peut pas aller de { $from } à { $to } en un seul saut. Indique tous les trous où il se pose, ou seulement le premier et le dernier.
    .clause = le pion ne peut pas aller de { $from } à { $to } en un seul saut. Indique tous les trous où il se pose, ou seulement le premier et le dernier

setup-players = Ce plateau se joue à { $counts } joueurs.
    .clause = ce plateau se joue à { $counts } joueurs
setup-players-elsewhere = Ce plateau se joue à { $counts } joueurs. Pour jouer à { $count }, choisis le plateau { $boards }.
    .clause = ce plateau se joue à { $counts } joueurs ; pour jouer à { $count }, choisis le plateau { $boards }
setup-pegs-need-two = On ne peut changer le nombre de pions que dans une partie à deux.
    .clause = on ne peut changer le nombre de pions que dans une partie à deux
setup-pegs = Sur ce plateau, chaque camp peut avoir de 1 à { $count } pions.
    .clause = sur ce plateau, chaque camp peut avoir de 1 à { $count } pions
setup-homes-overlap = Avec { $count } pions par camp, les deux zones de départ se chevaucheraient sur ce plateau.
    .clause = avec { $count } pions par camp, les deux zones de départ se chevaucheraient sur ce plateau

opening-no-moves = Une ouverture compte au moins 1 coup.
    .clause = une ouverture compte au moins 1 coup
opening-too-deep = Ce serait trop long : sur ce plateau, le maximum est de { $count } coups.
    .clause = ce serait trop long : sur ce plateau, le maximum est de { $count } coups
opening-blocked = Sur ce plateau, le camp qui commence ne peut pas bouger tant qu’un autre n’a pas joué.
    .clause = sur ce plateau, le camp qui commence ne peut pas bouger tant qu’un autre n’a pas joué
opening-stopped = La recherche a été arrêtée.
    .clause = la recherche a été arrêtée


## What is wrong with a FEN or a record. These are only ever said after a colon.

fen-too-long = un FEN compte au plus { $count } caractères
fen-turn = un FEN commence par le camp qui doit jouer, B pour les { side } ou W pour les Blancs, comme dans { $fen }
fen-lists = un FEN a une liste de cases après W et une autre après B, comme dans { $fen }
fen-item = dans le FEN, la liste des { side } contient autre chose que des cases de { game }. Une case s’écrit comme { $man }, ou { $king } pour une dame
fen-no-such-square = dans le FEN, la liste des { side } contient une case qui n’existe pas aux { game }, où les cases vont de 1 à { $count }
fen-no-such-lettered-square = dans le FEN, la liste des { side } contient une case qui ne sert pas aux { game }, où l’on joue sur les cases foncées de a1 à h8
fen-twice = le FEN met deux pièces sur la case { $square }
fen-empty = le FEN ne contient aucune pièce

record-move = coup { $number } ({ $move }) : { $cause }
record-first-move = { record-move }. C’est peut-être une autre sorte de dames : dans ce cas, indique sa variante
record-variant = c’est une partie { $variant ->
    [chess] d’échecs
    [canadian] de dames canadiennes
    [czech] de dames tchèques
    [turkish] de dames turques
    [thai] de dames thaïlandaises
    [frisian] de dames frisonnes
    [frysk] de Frysk!
    [spantsiretti] de dames Spantsiretti
    [antidraughts] d’antidames
    [breakthrough] de dames « percée »
    [armenian] de dames arméniennes
    [bashni] de Bashni
    [dameo] de Dameo
    [giveaway] de dames à qui perd gagne
    [lasca] de Lasca
    [suicide] de dames à qui perd gagne
   *[unknown] d’une autre sorte de dames
}, un jeu auquel kingme ne joue pas
record-set-up = la position de départ est incorrecte : { $cause }
record-not-a-number = la balise { $tag } n’est pas un nombre
record-unknown-finish = la balise Finish doit valoir "one" ou "most"
record-unknown-board = la partie a été jouée sur le plateau « { $board } », qui est inconnu ici
record-changed-board = la partie a été jouée sur une autre version du plateau « { $board } », qui est inconnue ici
record-layout = coup { $number } : { $flaw }
record-header = avant le premier coup, { $flaw }
flaw-open-comment = un commentaire n’est jamais refermé
flaw-open-variation = une variante entre parenthèses n’est jamais refermée
flaw-open-tag = une balise n’est toujours pas refermée après { $count } octets
flaw-new-set-up = les pièces sont replacées au milieu des coups, et kingme ne peut pas suivre
flaw-too-deep = il y a plus de { $count } variantes emboîtées les unes dans les autres
flaw-too-many-tags = il y a plus de { $count } balises
flaw-too-long = la partie dépasse { $count } tours
flaw-too-many-readings = les rafles jouées jusque-là peuvent se lire de plus de { $count } façons : donne leur trajet complet


## A server's set-up

setup = ### Configuration de ce serveur
setup-off = { $setting ->
   *[channel] ⚪ L’option `salon` est désactivée : on peut lancer des parties dans tous les salons.
    [threads] ⚪ L’option `fils` est désactivée : les parties se jouent dans le salon même.
    [puzzle] ⚪ L’option `problème` est désactivée : le problème du jour n’est pas publié.
    [champion] ⚪ L’option `champion` est désactivée : gagner un tournoi ne donne aucun rôle.
    [variant] ⚪ L’option `variante` est désactivée : par défaut, on joue aux dames américaines.
}
setup-channel = 🟢 `salon` : on ne lance des parties que dans { $channel } et ses fils.
setup-threads = 🟢 `fils` : chaque partie entre personnes a son propre fil.
setup-puzzle = 🟢 `problème` : je publie chaque jour un problème dans { $channel }.
setup-champion = 🟢 `champion` : le rôle { $role } va à la personne qui gagne chaque tournoi de la semaine ou du mois.
setup-variant = 🟢 `variante` : on joue aux { game }, sauf si quelqu’un demande une autre variante.
setup-how = -# Pour changer une option, ajoute-la à `/setup`. Pour en désactiver une, choisis-la dans `désactiver`.
setup-unchecked = ⚠️ Je n’ai pas pu consulter mes permissions. Relance `/setup` pour les vérifier.
setup-channel-gone = Ce salon n’existe plus, donc cette option ne fait rien. Choisis-en un autre.
setup-lacks-in = Pour que ça marche, je dois pouvoir { $permissions } dans { $channel }. Modifie mes permissions, s’il te plaît.
setup-lacks = Pour que ça marche, je dois pouvoir { $permissions }. Modifie mes permissions, s’il te plaît.
setup-permission = { $permission ->
   *[view-channel] **Voir le salon**
    [send-messages] **Envoyer des messages**
    [attach-files] **Joindre des fichiers**
    [create-threads] **Créer des fils publics**
    [send-in-threads] **Envoyer des messages dans les fils**
    [manage-roles] **Gérer les rôles**
}
role-gone = Ce rôle n’existe plus.
role-powerful = Ce rôle a des permissions, et un tournoi ne doit pas en faire gagner. Désactive-les toutes, ou utilise un nouveau rôle qui n’en a aucune.
role-powerful-in = Ce rôle a des permissions dans { $channel }, et un tournoi ne doit pas en faire gagner. Retire-le de la liste de ce salon, ou utilise un nouveau rôle.
role-not-given = Ce rôle ne peut pas être donné à une personne. Crée un nouveau rôle sans permissions.
role-too-high = Ce rôle est au-dessus du mien, donc je ne peux pas le donner. Fais-le glisser sous le mien dans la liste des rôles du serveur.
problem-bad-role = { $fault } Rien n’a changé.
problem-role-unchecked = Je n’ai pas pu consulter ce rôle, donc rien n’a changé. Vérifie que je suis bien sur ce serveur, puis réessaie.
problem-not-manager = Il faut la permission « Gérer le serveur » pour faire ça.
problem-only-in-servers = Ça ne marche que sur un serveur.
problem-set-and-cleared = Tu m’as demandé à la fois de régler `{ $option }` et de désactiver cette option. Choisis l’un ou l’autre.
problem-games-channel = Sur ce serveur, on lance les parties dans { $channel }. Rendez-vous là-bas !

thread-name = { game-title } : { $players }
thread-name-round = Ronde { $round } : { $players }
thread-playing = 🧵 { $players } sont en train de jouer. Ouvre le fil ci-dessous pour voir le plateau.
thread-played =
    🧵 { $players } ont joué dans le fil ci-dessous.
    { $result }
thread-moved = Cette partie se joue dans { $thread }.
thread-plea = ⚠️ Je ne peux pas créer de fils pour les parties de cette ronde. Il me faut ici la permission **Créer des fils publics**. En attendant, aucune pendule ne tourne.

puzzle-post = Appuie sur **Résoudre** pour essayer. Personne d’autre ne verra tes coups.
puzzle-solvers = 🏅 Le problème d’hier a été résolu par { $players }.
button-solve = Résoudre

everyones-games = ### Les parties de ce serveur
everyones-games-none = Personne ne joue ici en ce moment. `/checkers open:True` demande qui veut jouer.
everyones-games-open = 🟢 **Tu peux rejoindre cette partie** · { $game } : { $link }
everyones-games-running = 👀 { $game } : { $link }
everyones-games-partial = -# Je n’ai pas pu savoir quels autres salons tu peux voir, donc leurs parties ne sont pas dans la liste.

help-tournaments =
    ### Un club, 1 sur 2 : les tournois
    - `/tournament` ouvre un tournoi dans ce salon. Appuie sur **Rejoindre** pour jouer. La personne qui l’a ouvert appuie sur **Démarrer**, sauf s’il commence à une heure fixée.
    - À chaque ronde, je choisis qui joue contre qui, et je te mentionne dans le fil de ta partie. Il n’y a pas d’indices, et on ne peut pas annuler un coup.
    - Une victoire vaut 1 point, et une nulle ½. S’il ne reste personne pour jouer contre toi, tu reçois un point gratuit.
    - Au **système suisse**, tu rencontres des personnes qui ont à peu près ton score. Dans un tournoi **toutes rondes**, tu rencontres tout le monde. En **élimination directe**, qui perd sort du tournoi.
    - Si tu ne joues aucun coup, tu perds la partie. La deuxième fois, le tournoi s’arrête pour toi. Tu peux aussi en sortir avec **Quitter**.
    - **Classement** montre les scores, et **Exporter** te donne toutes les parties.
    - Pour une seule partie, essaie `/checkers open:True` ou `/games everyone:True`.
help-setup =
    ### Un club, 2 sur 2 : configurer un serveur
    Avec la permission « Gérer le serveur », on peut utiliser `/setup`. Cette commande montre ces options, et les permissions qu’il me faut pour chacune :
    - `salon` regroupe toutes les parties dans un seul salon.
    - `fils` donne un fil à chaque partie, pour qu’une personne puisse en jouer plusieurs.
    - `problème` publie un problème chaque jour.
    - `champion` est un rôle pour qui gagne un tournoi qui se répète : `/tournament repeat:weekly`.
    - `variante` choisit la sorte de dames à laquelle on joue, sauf si quelqu’un en demande une autre.
    - `langue` choisit la langue des messages que tout le monde voit.
    - `désactiver` désactive l’une de ces options.


## Tournaments

tournament-nameless = Tournoi de { game }
tournament-format = { $format ->
   *[swiss] Système suisse
    [round-robin] Toutes rondes
    [knockout] Élimination directe
}
tournament-explained = { $format ->
   *[swiss] À chaque ronde, tu rencontres quelqu’un qui a à peu près ton score. Qui a le plus de points gagne.
    [round-robin] Chacun rencontre une fois tous les autres. Qui a le plus de points gagne.
    [knockout] Si tu gagnes, tu passes à la ronde suivante. Si tu perds, le tournoi s’arrête pour toi.
}
tournament-rounds = { $count ->
    [one] { $count } ronde
   *[other] jusqu’à { $count } rondes
}
tournament-repeats = { $repeat ->
   *[weekly] chaque semaine
    [monthly] chaque mois
}
tournament-starts = Appuie sur **Rejoindre** pour jouer. Le tournoi commence { $when }, le { $date }.
tournament-waits = Appuie sur **Rejoindre** pour jouer. Le tournoi commence quand { $creator } appuie sur **Démarrer**.
tournament-waits-for-moderator = Appuie sur **Rejoindre** pour jouer. Le tournoi commence quand un modérateur appuie sur **Démarrer**.
tournament-entrants = { $count ->
    [0] Personne ne s’est encore inscrit. Il y a { $most } places.
   *[other] **Joueurs ({ $count } sur { $most }) :** { $players }
}
tournament-round = **Ronde { $round } sur { $rounds }.** { $count ->
    [one] { $count } partie est en cours, dans son propre fil.
   *[other] { $count } parties sont en cours, chacune dans son propre fil.
}
tournament-find-game = -# Pour trouver ta partie, appuie sur ma mention ou utilise `/games`.
tournament-game = { $first } joue contre { $second }
tournament-more-games = { $count ->
    [one] Il y a { $count } autre partie.
   *[other] Il y a { $count } autres parties.
}
tournament-byes = { $count ->
    [one] { $players } n’a pas de partie à cette ronde, et reçoit un point gratuit.
   *[other] { $players } n’ont pas de partie à cette ronde, et reçoivent un point gratuit.
}
tournament-won = { $winner } a gagné le tournoi !
tournament-picture = -# L’image désigne chaque joueur par sa place. **Classement** dit qui est qui.
tournament-no-winner = Le tournoi s’est terminé sans vainqueur, car trop de joueurs sont partis.
tournament-cancelled = Le tournoi a été annulé.
tournament-too-few = Le tournoi n’a pas eu lieu, car il y avait moins de deux personnes inscrites.
tournament-lapsed = Le tournoi a été fermé, car personne ne l’a démarré.
tournament-one-at-a-time = Ce salon a déjà un tournoi. Tu peux en ouvrir un autre quand il sera terminé, ou dans un autre salon.
tournament-withdrawn = Tu as quitté le tournoi, et tu n’auras plus de nouvelle partie.
tournament-withdrawn-playing = Tu as quitté le tournoi, et tu n’auras plus de nouvelle partie. Celle que tu joues compte encore : termine-la ou abandonne.
tournament-cancel-question =
    Annuler ce tournoi ? Ses parties en cours s’arrêtent sans résultat, et personne ne le gagne. Si c’est un tournoi qui se répète, il ne reviendra plus.
    -# Pour le laisser continuer, rejette simplement ce message.
tournament-export = { $count ->
    [0] **{ $title }** : pas encore de partie.
    [one] **{ $title }** : voici sa seule partie.
   *[other] **{ $title }** : voici ses { $count } parties.
}
tournament-export-lacks = { $count ->
    [one] Il manque { $count } autre partie, qui est illisible.
   *[other] Il manque { $count } autres parties, qui sont illisibles.
}
button-yes-cancel = Oui, annuler
button-standings = Classement
button-export = Exporter

standings = Le classement à la ronde { $round } sur { $rounds }.
standings-final = Le classement final.
standings-cancelled = Le classement au moment de l’annulation, à la ronde { $round }.
standings-tie-breaks = Autant de points ? Alors les nombres entre parenthèses décident. Le premier additionne les points de tes adversaires (Buchholz). Le second additionne les points de ceux que tu as battus, et la moitié en cas de nulle (Sonneborn-Berger).
standings-withdrawn = { $line } · a quitté le tournoi

tournament-needs-channel = Un tournoi a besoin d’un salon textuel sur un serveur, où chaque partie peut avoir son propre fil. C’est là qu’il faut utiliser `/tournament`.
tournament-needs-threads = Chaque partie d’un tournoi a son propre fil, donc il me faut ici les permissions **Créer des fils publics** et **Envoyer des messages dans les fils**. Demande à un modérateur de me les donner.
tournament-needs-manager = Il te faut la permission **Gérer le serveur** pour créer un tournoi qui se répète. Pour un seul tournoi, enlève l’option `répéter`.
tournament-long-name = Le `nom` d’un tournoi peut avoir jusqu’à { $most } caractères.
tournament-bad-rounds = `rondes` doit être un nombre de 1 à { $most }.
tournament-swiss-only = `rondes` ne sert qu’au système suisse. Dans les autres formats, c’est le nombre de joueurs qui décide.
tournament-chinese-only = `plateau` ne sert qu’aux dames chinoises.
tournament-checkers-only = `règles` ne sert qu’au jeu de dames.
tournament-server-full = Ce serveur a { $most } tournois ouverts ou en cours, et c’est le maximum. Réessaie quand l’un d’eux sera terminé.
tournament-too-many = Je ne peux pas gérer plus de tournois à la fois. Réessaie plus tard.
tournament-started-already = Ce tournoi a déjà commencé.
tournament-over = Ce tournoi est terminé. `/tournament` en ouvre un nouveau.
tournament-joined-already = Tu as déjà rejoint ce tournoi. Je te mentionnerai quand ta première partie sera prête.
tournament-not-joined = Tu ne participes pas à ce tournoi.
tournament-full = Ce tournoi est complet : il a { $most } places.
tournament-needs-two = Il faut au moins deux joueurs pour un tournoi. Chacun doit appuyer sur **Rejoindre**.
tournament-not-creator = Pour faire ça, il faut être { $creator } ou avoir la permission **Gérer les messages**.
tournament-not-moderator = Il faut la permission **Gérer les messages** pour faire ça.
tournament-withdrawn-already = Tu as déjà quitté ce tournoi.
tournament-nothing-to-leave = Tu n’auras plus de nouvelle partie, donc tu n’as pas besoin de quitter le tournoi. Tu gardes ta place. Pour abandonner une partie en cours, appuie sur **Abandonner** dans son fil.

caption-results = { tournament-format } · { $count } joueurs
caption-swiss = +2 est une victoire contre le joueur classé 2e.
caption-round-robin = Chaque ligne montre les points d’un joueur contre les autres.
caption-round-robin-byes = Une ligne par joueur. Une ronde sans partie donne un point.
caption-bracket = Chaque joueur est désigné par sa place finale.
caption-place = Place
caption-round = Ronde
caption-against = Contre
caption-points = Points
caption-won = victoire
caption-drew = nulle
caption-lost = défaite
caption-bye = sans partie (point gratuit)
alt-cross-table = La grille du tournoi, avec une ligne par place. De la première place à la dernière, les points sont { $points }.
alt-bracket = Le tableau du tournoi, où chaque joueur est désigné par sa place finale.
alt-bracket-round = Encore en jeu après la ronde { $round } : { $places }.


## The touch board. Apart from the answers to Open board, this is plain text.

touch-link-player =
    Voici ton propre plateau, où tu peux faire glisser les pièces. C’est la même partie, et les boutons d’ici marchent toujours.
    -# Garde ce lien pour toi : quiconque l’a peut jouer à ta place. Si tu appuies de nouveau sur « Ouvrir plateau », tu reçois un nouveau lien et celui-ci ne marche plus.
touch-link-onlooker = Voici un plateau où tu peux suivre cette partie en direct.
touch-off = Le plateau tactile a été désactivé. Tu peux continuer à jouer avec les boutons.
button-touch-play = Jouer sur le plateau
button-touch-watch = Suivre la partie

touch-get-link = Pour avoir un nouveau lien, appuie sur « Ouvrir plateau » sous la partie, dans la discussion.
touch-no-token = Il manque la fin de cette adresse, donc elle n’ouvre aucune partie. { touch-get-link }
touch-unknown = Ce lien est incomplet, ou il a expiré. { touch-get-link }
touch-replaced = Tu as rouvert cette partie, donc ce lien a expiré. Utilise le plus récent.
touch-forgotten = Tu as demandé à kingme de t’oublier, donc ce lien a expiré.
touch-erased = Les parties de ce serveur ont été effacées, donc ce lien a expiré.
touch-expired = Cette partie est terminée depuis plus d’un jour, donc ce lien a expiré.
touch-elsewhere = Cette partie n’est plus à cette adresse. { touch-get-link }
touch-unavailable = kingme ne peut pas lire cette partie pour le moment. Nouvel essai…
touch-too-many-own = Tu as trop de plateaux ouverts. Fermes-en un, et celui-ci s’ouvrira.
touch-too-many = Trop de plateaux sont ouverts en ce moment. Nouvel essai… En attendant, tu peux jouer dans la discussion.

touch-man = pion { colour-masculine }
touch-king = dame { colour-feminine }
touch-peg = pion { colour-masculine }

touch-bot = Bot { colour-masculine }
touch-turn = Aux { side } de jouer
touch-turn-jump = Les { side } doivent prendre
touch-turn-bot = Les { side } réfléchissent…
touch-your-move = À toi de jouer
touch-your-jump = À toi de jouer : tu dois prendre
touch-place-left = { place }, { departure }
touch-refused = { $question ->
   *[draw] La nulle a été refusée.
    [undo] L’annulation du coup a été refusée.
}
touch-rematch-offered = { $player } veut une revanche !
touch-rematch-off = La revanche n’aura pas lieu.
touch-rematch-begun = La revanche a commencé. Pour la voir, appuie sur « Ouvrir plateau » sous la nouvelle partie, dans la discussion.


## The touch board's own words. The page fills in each value by itself, so these have no selectors.

page-connecting = Connexion…
page-needs-script = Ce plateau a besoin de JavaScript.
page-reconnecting = La connexion est perdue. Nouvel essai…
page-flip = Retourner
page-sound = Son
page-cancel = Annuler
page-board = Plateau
page-moves = Coups
page-no-moves = Pas encore de coup
page-first = Position de départ
page-previous = Coup précédent
page-next = Coup suivant
page-latest = Dernier coup
page-looking-back = Tu regardes une ancienne position.
page-back-to-game = Retour à la partie
page-which-way = Par où veux-tu prendre ?
page-many-ways = Par où ? Appuie sur une pièce que tu veux prendre, ou choisis une prise ici.
page-queued = Ton prochain coup est prêt : de { $from } à { $to }.
page-queue-dropped = Le coup que tu avais préparé n’est plus possible.
page-stuck = Cette pièce ne peut aller nulle part.
page-must-jump = Tu dois prendre, avec une pièce entourée d’un cercle.
page-turn-help = Fais glisser pour tourner le plateau. Pince ou fais défiler pour zoomer.
page-keys = Les flèches vont d’un emplacement à l’autre, et Tab parcourt tes choix. Entrée choisit une pièce ou la joue. Échap la repose.
page-empty = { $place }, vide
page-holds = { $place }, { $piece }
page-target = { $place }, jouer ici
page-picked = Tu as choisi la pièce en { $place }. Elle peut aller en { $targets }.
page-days = { $days } j { $hours } h
page-hours = { $hours } h { $minutes } min


## Help

help-topic = { $topic ->
   *[commands] Commandes
    [checkers] Jeu de dames
    [variants] Variantes
    [chinese-checkers] Dames chinoises
    [boards] Plateaux
    [draws] Nulles et temps
    [ratings] Cotes
    [club] Tournois
    [privacy] Vie privée
}
button-play-beginner = Défier le bot débutant

help-commands = ### Le jeu de dames et les dames chinoises, ici même
help-start = **Commencer**
help-play = **Jouer**
help-more = **Et aussi**
help-lessons = Tu découvres un jeu ? Appuie sur son nom ci-dessous.

help-variants =
    ### Les variantes du jeu de dames
    { $lines }
    Choisis-en une avec `/checkers variant`, ou appuie sur son nom pour l’apprendre.
help-variant = - **{ game-title }** : { variant-rules }.

lesson-heading = ### { game-title }, { $page } sur { $pages } : { $part ->
   *[moving] le déplacement
    [jumping] la prise
    [safe-kings] pions et dames
    [most-pieces] la prise majoritaire
    [equal-jumps] les prises égales
    [crowning] la dernière rangée
    [kings] la dame
    [king-jumps] la prise par la dame
}
lesson-moving =
    Pour gagner, prends ou bloque toutes les pièces de l’autre camp. Les { side } commencent.
    Une pièce simple est un **pion**. Il avance **d’une case en diagonale**, sur une case { $shade ->
       *[dark] foncée
        [light] claire
    } libre.
    { $squares ->
       *[numbers] Les cases sont numérotées
        [letters] Chaque case a une lettre et un chiffre
    }, et chaque coup a son bouton : `{ $move }` déplace la pièce de { $from } à { $to }.
lesson-jumps-forward =
    Pour prendre une pièce, **saute par-dessus** et pose-toi sur la case libre juste derrière. Un pion ne prend qu’en avant.
    { $duty } Si la même pièce peut encore prendre, elle doit continuer. C’est une rafle : ici, `{ $move }` prend deux pièces.
lesson-jumps-backwards =
    Pour prendre une pièce, **saute par-dessus** et pose-toi sur la case libre juste derrière. Un pion prend **en avant comme en arrière**.
    { $duty } Si la même pièce peut encore prendre, elle doit continuer. C’est une rafle : ici, `{ $move }` prend deux pièces.
lesson-must-jump = **Si tu peux prendre, tu dois le faire.**
lesson-must-jump-any = **Si tu peux prendre, tu dois le faire**, mais tu choisis ta prise.
lesson-may-jump = **La prise n’est jamais obligatoire**, et tu ne perds rien si tu joues un autre coup.
lesson-safe-kings =
    {"**"}Un pion ne peut pas prendre une dame.** Seule une dame le peut.
    Ici, la seule prise est donc `{ $move }`, par-dessus le pion.
lesson-most-pieces =
    Quand tu as le choix entre plusieurs prises, **tu dois prendre le plus de pièces possible**. Une dame compte pour une pièce.
    Ici, un pion pourrait prendre une pièce, mais `{ $move }` en prend deux : c’est donc ton seul coup.
lesson-with-king =
    Si deux coups prennent autant de pièces, **tu dois prendre avec une dame** plutôt qu’avec un pion. Ici, c’est `{ $move }`.
    S’il te reste un choix, prends **le plus de dames** possible. Ensuite, choisis la rafle qui rencontre une dame **le plus tôt**.
lesson-most-kings =
    Si deux coups prennent autant de pièces, **tu dois prendre le plus de dames possible**.
    Ici, chacun des deux pions pourrait prendre une pièce, mais `{ $move }` prend une dame : c’est donc ton seul coup.
lesson-on-as-a-man =
    Un pion qui **termine** son coup sur la dernière rangée est **promu** : il devient une dame.
    S’il peut encore prendre à partir de là, il doit continuer, et il **reste un pion** : ici, `{ $move }` ne donne pas de dame.
lesson-on-as-a-king =
    Un pion qui atteint la dernière rangée est aussitôt **promu**.
    S’il y arrive par une prise et qu’une dame pourrait prendre encore, il doit **continuer comme une dame** dans le même coup : ici, `{ $move }`.
lesson-crowning = { $crowning ->
   *[stops] Un pion qui atteint la dernière rangée est **promu** en dame, et son coup s’arrête là.
    [told] Un pion promu est une dame.
}
lesson-short-kings =
    { lesson-crowning }
    Une **dame** se déplace et prend en avant comme en arrière, toujours d’une case à la fois.
    { lesson-ending }
lesson-flying-kings =
    { lesson-crowning }
    Une **dame vole** : elle va aussi loin que tu veux sur une diagonale, en avant ou en arrière, tant que la voie est libre.
lesson-flying-jumps =
    Une dame prend une pièce **à n’importe quelle distance**, et se pose derrière elle sur la case libre de ton choix. Si l’une de ces cases lui permet de prendre encore, elle doit s’y poser : ici, `{ $move }`.
    Les pièces prises restent sur le damier et bloquent le passage jusqu’à la fin de ton coup, et on ne peut pas sauter deux fois la même.
    { lesson-ending }
lesson-ending = Qui ne peut plus jouer a perdu. Si aucun camp ne peut gagner, propose la nulle avec `/draw`. Je dis toujours oui quand seules des dames ont bougé pendant { $count } coups de chaque camp, sans aucune prise.

help-chinese-race =
    ### Dames chinoises, 1 sur 3 : la course
    Fais traverser tes pions ! Amène-les avant les autres dans la **pointe opposée** de l’étoile. On ne prend jamais de pion.
    À ton tour, déplace un pion. Il peut faire un **pas** vers n’importe quel trou libre voisin.
    Il faut appuyer deux fois : sur le trou du pion, par exemple `d1`, puis sur celui où il va.
help-chinese-hops =
    ### Dames chinoises, 2 sur 3 : les sauts
    Au lieu de faire un pas, un pion peut **sauter** par-dessus un voisin de n’importe quelle couleur, dans le trou libre juste derrière.
    Il peut **sauter encore et encore** dans le même coup, changer de direction et s’arrêter quand il veut. Laisse donc des trous libres entre tes pions : ils feront une échelle pour ceux qui suivent.
    Quand tu choisis un pion, tous les trous qu’il peut atteindre sont marqués. Sur l’image, `l5` s’écrit `L5`.
help-chinese-finishing =
    ### Dames chinoises, 3 sur 3 : l’arrivée
    Fais **traverser tes pions** jusqu’à la pointe en face de ton départ. C’est ta zone d’arrivée : remplis-la avant les autres pour gagner.
    D’autres pions te gênent ? Tu termines quand même si ta zone d’arrivée est **pleine et que plus de la moitié des pions qui s’y trouvent sont à toi**.
    À trois joueurs ou plus, les autres continuent pour les places suivantes.
    Rester chez soi pour bloquer ne sert à rien. Si personne ne se rapproche de sa zone d’arrivée pendant 20 coups de chaque camp, la partie s’arrête. Le camp qui a le moins de pas à faire gagne alors.
    Un conseil : ne laisse pas de pion à la traîne. Sans rien à sauter, sa route sera longue.
help-sphere =
    ### Plateaux, 1 sur 2 : la sphère
    `/chinese-checkers board:sphere` est une course d’un pôle à l’autre, par le chemin que tu veux.
    La boule montre où sont tes pions, et les boutons **Vers…** la font tourner. Les petites flèches indiquent le chemin de ta zone d’arrivée. La carte montre tous les trous à la fois. Ses trous pâles sont des copies de trous de l’autre moitié.
    Les trous forment des cercles, et chaque cercle a une lettre : `a` est au pôle des Rouges. Quelques trous n’ont que cinq voisins. Quand tu sautes par-dessus l’un d’eux, tu peux te poser à deux endroits.
help-other-boards =
    ### Plateaux, 2 sur 2 : les autres
    - `étoile` et `petite-étoile` se jouent à 2, 3, 4 ou 6.
    - `sphère-à-six` est une boule pour autant de joueurs. Vise les trous de ta couleur, de l’autre côté.
    - `losange` est l’étoile sans ses pointes de côté, et `anneau`, que tu vois ici, se joue vite.
    - `tore` a la forme d’une bouée : si tu sors de sa carte d’un côté, tu reviens de l’autre.
    À deux, on peut choisir le nombre de `pions`. La personne qui gère ce bot peut ajouter d’autres plateaux.
help-draws =
    ### Les nulles et le temps
    - **Proposer nulle** pose la question aux autres. Ils peuvent répondre tant qu’ils n’ont pas joué. Après un non, attends 5 coups. Pour retirer ta proposition, appuie de nouveau sur le bouton.
    - Moi, je réponds tout de suite. Si je pense pouvoir gagner, je dis non.
    - Aux dames, je dis toujours oui quand la même position s’est présentée trois fois. Je dis aussi oui quand seules des dames ont bougé pendant 40 coups de chaque camp, sans aucune prise. Quand les dames volent, il faut de 15 à 25 coups.
    - Après autant de coups de dames, **Abandonner** permet aussi de quitter la partie sans gagnant ni perdant.
    - Avec `règles:Tournoi`, personne ne peut refuser ces nulles. Les dames américaines commencent alors par trois coups tirés au sort.
    - Tu as un jour par coup, ou une semaine contre moi, sauf si tu choisis un autre `temps`. Si ton temps expire, tu perds. Ta pendule s’arrête quand je suis hors ligne.
    - Pour une partie rapide, choisis `15 secondes par coup` ou `30 secondes par coup`. `3+2` te donne 3 minutes pour toute la partie, et ajoute 2 secondes à chacun de tes coups. `5+3` et `10+5` durent plus longtemps. En partie rapide, tu as une minute pour ton premier coup, et ta pendule attend que ton plateau soit arrivé.
    - Si tu n’es pas là, je te mentionne quand c’est ton tour. Tu peux désactiver cela dans `/settings`.
help-ratings =
    ### Cotes, indices et bilans
    - Ta **cote** est un nombre qui monte quand tu gagnes et qui descend quand tu perds.
    - Une partie est **classée** quand deux personnes la jouent sur un serveur, depuis la position habituelle, et que chacune joue 3 coups. Pour jouer juste pour le plaisir, lance-la avec `classée:False`.
    - Chaque serveur a ses propres cotes, pour chaque jeu et chaque variante. Elles commencent à 1500, et gardent un « ? » tant que tu n’as pas assez joué.
    - Deux personnes ont droit à trois parties classées par jour l’une contre l’autre, sans compter les parties de tournoi.
    - Pour une **médaille** dans `/leaderboard`, il faut cinq parties classées, contre au moins deux personnes. Le classement **Ce mois-ci** recommence chaque mois.
    - Les parties contre moi changent ta **cote d’entraînement**, sauf si tu demandes un indice ou annules un coup. Avec `niveau:Auto`, je m’y adapte, pour que tu gagnes environ une partie sur deux.
    - `/stats player` montre le score de quelqu’un contre toi.
    - `/hint` te montre mon coup et prévient ton adversaire. La partie n’est alors classée que si tu perds.
    - `/undo` annule ton dernier coup. Moi, j’accepte toujours. Une personne peut refuser, et si elle accepte, la partie n’est plus classée.
    - **Bilan** parcourt une partie terminée et signale les erreurs. `/review` accepte aussi une notation PDN venue d’ailleurs.
    - **Animation** publie la partie en images animées.
help-privacy =
    ### Vie privée
    Je ne peux pas lire tes messages : je ne vois que les commandes et les boutons que tu utilises.
    Avec ton identifiant et ton nom Discord, je garde :
    - les parties que tu joues ou qu’on te propose, et tes tournois
    - tes cotes, tes résultats et ton score contre chaque adversaire
    - les problèmes que tu as essayés, tes cotes aux problèmes et ta série de jours
    - tes paramètres, et si tu as résolu le problème du jour d’un serveur ou si tu y as le titre de champion
    Je garde aussi chaque lien que te donne **Ouvrir plateau**, jusqu’à un jour après sa partie. Ne le partage pas : quiconque l’a peut jouer à ta place.
    `/forget-me` supprime tout cela d’un coup, et mes sauvegardes t’oublient en une semaine au plus.
    Pour signaler un souci, contacte la personne qui gère ce bot : le profil du bot explique comment.


## Commands

option-opponent = Qui défier. Laisse vide pour jouer contre le bot ; choisis ton nom pour jouer tous les camps
option-level = La force du bot (par défaut : moyen)
option-first = Qui commence (par défaut : toi contre le bot, et pile ou face contre une personne)
option-clock = Le temps pour la partie ou par coup (par défaut : 1 jour par coup, ou 7 jours contre le bot)
option-variant = La sorte de dames (par défaut : américaines, sauf si ce serveur en a choisi une autre)
option-open = Laisser n’importe qui ici accepter le défi
option-rated = False pour jouer juste pour le plaisir, sans changer les cotes
option-players = Le nombre de joueurs (par défaut : 2)
option-board = Le plateau : étoile (par défaut), sphère, anneau et d’autres
option-game-id = Quelle partie (par défaut : ta dernière ici)
option-game-kind = Quel jeu (par défaut : le jeu de dames)
shared-choices = { $choice ->
    [game-checkers] Jeu de dames
    [game-chinese-checkers] Dames chinoises
    [variant-american] Américaines (dames anglaises)
    [variant-free-jump] Prise libre : américaines, mais sans prise obligatoire
    [variant-international] Internationales : 10×10, dames volantes
    [variant-russian] Russes (chachki)
    [variant-brazilian] Brésiliennes : règles internationales sur 8×8
    [variant-pool] Dames pool
    [variant-italian] Italiennes (dama)
    [variant-spanish] Espagnoles et portugaises (damas)
    [level-auto] Auto : un adversaire à ta mesure
    [level-beginner] Débutant
    [level-easy] Facile
    [level-medium] Moyen
    [level-hard] Difficile
    [level-expert] Expert
    [level-master] Maître
    [first-me] Moi
    [first-opponent] Mon adversaire
    [first-random] Au hasard
    [clock-3-2] 3+2 : 3 minutes par camp, plus 2 secondes par coup
    [clock-5-3] 5+3 : 5 minutes par camp, plus 3 secondes par coup
    [clock-10-5] 10+5 : 10 minutes par camp, plus 5 secondes par coup
    [clock-15s] 15 secondes par coup
    [clock-30s] 30 secondes par coup
    [clock-1m] 1 minute par coup
    [clock-5m] 5 minutes par coup
    [clock-1h] 1 heure par coup
    [clock-1d] 1 jour par coup
    [clock-3d] 3 jours par coup
    [clock-7d] 7 jours par coup
   *[other] { $choice }
}

command-checkers = Jouer aux dames contre un ami ou contre le bot
    .help = `/checkers` lance une partie contre moi. Ajoute `adversaire` pour défier quelqu’un, ou `ouvert` pour défier tout le monde. Choisis ton nom pour jouer les deux camps. `variante` propose les dames internationales, russes et d’autres.
    .opponent = { option-opponent }
    .level = { option-level }
    .first = { option-first }
    .clock = { option-clock }
    .open = { option-open }
    .rated = { option-rated }
    .variant = { option-variant }
    .rules = Règles de tournoi : nulle possible si rien n’avance, et début tiré au sort aux dames américaines
    .position = Partir de ta propre position, donnée par un FEN comme B:W21,22,K23:B1,2
    .choices = { $choice ->
        [rules-standard] Normales
        [rules-tournament] Tournoi
       *[other] { shared-choices }
    }
command-chinese-checkers = Jouer aux dames chinoises avec des amis ou des bots, sur une étoile, une sphère ou un autre plateau
    .help = `/chinese-checkers` se lance de la même façon, et `joueurs` permet d’être jusqu’à six. `inviter` réserve les places à tes amis.
    .opponent = { option-opponent }
    .level = { option-level }
    .first = { option-first }
    .clock = { option-clock }
    .open = { option-open }
    .rated = { option-rated }
    .players = { option-players }
    .board = { option-board }
    .invite = À 3 joueurs ou plus : @mentionne les seules personnes qui peuvent rejoindre la partie
    .pegs = À deux joueurs : le nombre de pions par camp, jusqu’à un cinquième des trous
    .choices = { shared-choices }
command-move = Écrire un coup dans ta partie ici
    .help = Appuie sur les boutons sous le plateau, ou tape `/move`. Si tu vois **Ouvrir plateau**, ce bouton te permet de faire glisser les pièces.
    .move = Par exemple 11-15 ou c3-e7
command-board = Ramener le plateau d’une partie en bas de la discussion
    .help = `/board` ramène le plateau en bas.
    .player = La partie de qui (par défaut : la tienne)
command-draw = Proposer la nulle, ou l’accepter
    .help = `/draw` propose la nulle.
command-resign = Abandonner ta partie ici
    .help = `/resign` sert à abandonner.
command-hint = Voir en privé ce que le bot jouerait. Ton adversaire le saura
    .help = `/hint` montre ce que je jouerais.
command-undo = Annuler ton dernier coup, ou demander à l’annuler
    .help = `/undo` annule ton coup.
command-export = Recevoir la notation d’une partie dans un fichier PDN
    .help = `/export` donne la notation d’une partie.
    .game = { option-game-id }
command-review = Apprendre des erreurs d’une partie terminée, ou analyser une position
    .help = `/review` montre les erreurs d’une partie.
    .game = { option-game-id }
    .pdn = La notation d’une partie, à coller ici
    .file = Un fichier PDN de 1 Mo au plus
    .position = Une position de dames à analyser, donnée par un FEN
    .variant = La sorte de dames, si la notation ne la précise pas (par défaut : américaines)
    .choices = { shared-choices }
command-watch = Regarder des bots jouer entre eux
    .help = `/watch` fait jouer des bots entre eux.
    .game = { option-game-kind }
    .variant = { option-variant }
    .level = { option-level }
    .board = { option-board }
    .players = { option-players }
    .choices = { shared-choices }
command-opening = Voir la meilleure ouverture aux dames chinoises, ou explorer les ouvertures du jeu de dames
    .help = `/opening` montre les meilleurs premiers coups.
    .game = Quel jeu (par défaut : les dames chinoises)
    .board = { option-board }
    .moves = Le nombre de coups (par défaut : 5)
    .choices = { shared-choices }
command-puzzle = Résoudre le problème de dames du jour, ou un problème à ta mesure
    .help = `/puzzle` a un nouveau problème chaque jour. Ajoute `jeu` pour en avoir d’autres.
    .game = Un problème de ce jeu, adapté à ta cote aux problèmes
    .theme = Un problème sur ce thème, adapté à ta cote aux problèmes
    .choices = { $choice ->
        [theme-two-for-one] Dames : deux pour un
        [theme-three-for-two] Dames : trois pour deux
        [theme-big-jump] Dames : grande rafle
        [theme-sacrifice] Dames : sacrifice
        [theme-in-and-out] Dames : aller-retour
        [theme-crowning] Dames : promotion
        [theme-king-jump] Dames : prise par la dame
        [theme-endgame] Dames : finale
        [theme-fewest-moves] Dames chinoises : le moins de coups
        [theme-long-hop] Dames chinoises : long saut
        [theme-make-room] Dames chinoises : faire de la place
        [theme-step-back] Dames chinoises : un pas en arrière
       *[other] { shared-choices }
    }
command-practice = T’entraîner à gagner une finale de dames, contre un bot qui ne se trompe jamais
    .help = `/practice` te donne une finale à gagner.
    .theme = Quelle finale (par défaut : deux dames contre une)
command-games = Voir la liste de tes parties en cours, où qu’elles soient
    .help = `/games` liste tes parties, ou celles du serveur avec `tous`.
    .everyone = Voir les défis ouverts et les parties de tout le serveur
command-stats = Voir les cotes et les résultats de quelqu’un sur ce serveur
    .help = `/stats` montre tes résultats.
    .player = De qui (par défaut : les tiens). Tu verras aussi son score contre toi
command-leaderboard = Voir le classement de ce serveur
    .help = `/leaderboard` montre qui joue le mieux ici.
    .game = { option-game-kind }
    .variant = { option-variant }
    .period = Les parties qui comptent (par défaut : depuis le début)
    .choices = { $choice ->
        [period-all] Depuis le début
        [period-month] Ce mois-ci
       *[other] { shared-choices }
    }
command-settings = Choisir ta langue, l’apparence des plateaux, et si je te mentionne ou non
    .help = `/settings` règle la langue, les plateaux et les mentions.
    .language = La langue que j’utilise avec toi (par défaut : celle de ton Discord)
command-forget-me = Retirer ton nom et ton identifiant de tout ce que kingme garde
    .help = `/forget-me` supprime tes données.
command-help = Apprendre les jeux et les commandes
    .help = `/help` explique les règles.
    .topic = Ce que tu veux apprendre
    .choices = { $choice ->
        [topic-commands] Commandes
        [topic-checkers] Comment jouer aux dames
        [topic-variants] Les variantes : dames internationales, russes et d’autres
        [topic-chinese-checkers] Comment jouer aux dames chinoises
        [topic-boards] La sphère et les autres plateaux
        [topic-draws] Les nulles et le temps
        [topic-ratings] Cotes, indices et bilans
        [topic-club] Tournois et configuration d’un serveur
        [topic-privacy] Vie privée
       *[other] { $choice }
    }
command-end-game = Mettre fin à une partie où tu ne joues pas. Elle ne sera pas classée
    .help = `/end-game` permet à un modérateur de mettre fin à une partie.
    .player = Un de ses joueurs (nécessaire s’il y a plusieurs parties ici)
command-setup = Configurer ce serveur : salon des parties, fils, problème du jour, champion, variante et langue
    .help = `/setup` configure un serveur.
    .channel = Les parties ne se lancent que dans ce salon
    .threads = Donner son propre fil à chaque partie entre personnes
    .puzzle = Publier chaque jour un problème dans ce salon
    .champion = Un rôle sans permissions, pour qui gagne un tournoi qui se répète
    .variant = La sorte de dames à laquelle on joue, sauf si quelqu’un en demande une autre
    .language = La langue des parties et des messages que tout le monde voit ici
    .clear = Désactiver l’une de ces options
    .choices = { shared-choices }
command-tournament = Ouvrir un tournoi dans ce salon, ou montrer celui qui s’y trouve
    .help = `/tournament` ouvre un tournoi pour tout le monde ici.
    .format = Comment on choisit qui joue contre qui (par défaut : système suisse)
    .game = { option-game-kind }
    .board = Aux dames chinoises : étoile (par défaut), sphère, anneau et d’autres
    .rules = Aux dames. Tournoi : nulle possible si rien n’avance, et début tiré au sort aux dames américaines
    .variant = { option-variant }
    .clock = Le temps par coup, ou par partie (par défaut : 1 jour par coup)
    .rated = { option-rated }
    .rounds = Au système suisse : le nombre de rondes (par défaut : assez pour trouver un vainqueur)
    .name = Son nom, en 60 caractères au plus
    .starts = Quand il commence tout seul (par défaut : quand tu appuies sur « Démarrer »)
    .repeat = Le refaire chaque semaine ou chaque mois. Il faut la permission « Gérer le serveur »
    .choices = { $choice ->
        [format-swiss] Système suisse : quelques rondes pour tous, jusqu’à 64 joueurs
        [format-round-robin] Toutes rondes : chacun rencontre tous les autres, jusqu’à 16 joueurs
        [format-knockout] Élimination directe : qui perd sort du tournoi, jusqu’à 64 joueurs
        [rules-standard] Normales
        [rules-tournament] Tournoi
        [starts-15m] Dans 15 minutes
        [starts-1h] Dans 1 heure
        [starts-1d] Dans 1 jour
        [starts-3d] Dans 3 jours
        [starts-7d] Dans 7 jours
        [repeat-weekly] Chaque semaine
        [repeat-monthly] Chaque mois
       *[other] { shared-choices }
    }


## Reviews, analysis and puzzles on the touch board

touch-link-study =
    Voici ton propre plateau, où tu peux parcourir les coups et faire glisser les pièces.
    -# Le lien marche pendant un jour, ou jusqu’à ce que tu ouvres ici un autre bilan ou une autre analyse.
touch-link-puzzle =
    Voici ton propre plateau, où tu peux résoudre ce problème en faisant glisser les pièces. Il compte autant qu’ici.
    -# Garde ce lien pour toi : quiconque l’a peut essayer des problèmes à ta place. Il marche pendant un jour, ou jusqu’à ce que tu ouvres ici un autre problème.
button-touch-study = Voir sur le plateau
button-touch-solve = Résoudre sur le plateau
button-back-to-puzzle = Retour au problème
touch-study-replaced = Tu as ouvert un autre plateau depuis, donc ce lien a expiré. Utilise le plus récent.
touch-study-expired = Ce lien a plus d’un jour, donc il a expiré. Pour en avoir un nouveau, appuie sur « Ouvrir plateau » dans la discussion.
touch-finding-mistakes = Recherche des erreurs…
touch-finding-lines = Recherche des meilleurs coups…
touch-review-guide = Déplace n’importe quelle pièce pour essayer tes idées.
page-gauge = Qui a l’avantage
page-graph = Le déroulement de la partie
page-best-lines = Bons coups
page-fen = FEN
page-mistake = { $said } C’était une erreur.
page-blunder = { $said } C’était une grosse erreur.


## The language itself

language-name = Français
language-locales = fr
language-from = de
language-to = à a vers


## The names of commands, options and boards

name-of-command =
    .checkers = dames
    .chinese-checkers = dames-chinoises
    .tournament = tournoi
    .move = coup
    .board = plateau
    .draw = nulle
    .resign = abandonner
    .hint = indice
    .undo = annuler
    .export = exporter
    .review = bilan
    .watch = regarder
    .opening = ouverture
    .puzzle = problème
    .practice = entraînement
    .games = parties
    .stats = statistiques
    .leaderboard = classement
    .settings = paramètres
    .forget-me = oublie-moi
    .help = aide
    .end-game = terminer-partie
    .setup = configurer
name-of-option =
    .board = plateau
    .champion = champion
    .channel = salon
    .clear = désactiver
    .clock = temps
    .everyone = tous
    .file = fichier
    .first = premier
    .format = format
    .game = jeu
    .invite = inviter
    .language = langue
    .level = niveau
    .move = coup
    .moves = coups
    .name = nom
    .open = ouvert
    .opponent = adversaire
    .pdn = pdn
    .pegs = pions
    .period = période
    .player = joueur
    .players = joueurs
    .position = position
    .puzzle = problème
    .rated = classée
    .repeat = répéter
    .rounds = rondes
    .rules = règles
    .starts = début
    .theme = thème
    .threads = fils
    .topic = sujet
    .variant = variante
name-of-board =
    .star = étoile
    .small-star = petite-étoile
    .diamond = losange
    .ring = anneau
    .sphere = sphère
    .six-sphere = sphère-à-six
    .torus = tore


## Choosing a language

choice-language-auto = La même que mon Discord
settings-language = Ta langue : **{ $language }**. Tu peux la changer avec `/settings language`.
settings-language-auto = Ta langue est celle de ton Discord : **{ $language }**. Tu peux la changer avec `/settings language`.
setup-language = 🟢 `langue` : les nouvelles parties et les autres messages pour tout le monde sont en **{ $language }**.
setup-language-off = ⚪ L’option `langue` est désactivée : chaque partie est dans la langue de la personne qui la lance.


## The playground, a chat on one's own computer, where a seat is a pretend person. This is plain text.

playground-seat = Siège { $number }
playground-yes = Oui
playground-no = Non
playground-me = moi

playground-unknown-command = Cette commande n’existe pas. Tape / pour les voir toutes.
playground-chatter = Il n’y a que le bot dans cette discussion. Tape un coup comme 11-15, ou / pour voir les commandes.
playground-for-moderators = /{ $command } est pour les modérateurs : passe au siège 4.
playground-no-options = /{ $command } n’a pas d’options.
playground-no-such-option = Écris chaque option sous la forme nom:valeur. Pour /{ $command }, il y a { $options }.
playground-option-twice = L’option { $option } est donnée deux fois.
playground-option-missing = L’option { $option } est obligatoire.
playground-option-too-long = L’option { $option } doit avoir au plus { $most } caractères.
playground-option-seats = L’option { $option } doit contenir des noms de sièges, comme @{ $first } @{ $second }.
playground-option-one-of = L’option { $option } doit avoir l’une de ces valeurs : { $values }.
playground-option-number = L’option { $option } doit être un nombre entier de { $least } à { $most }.
playground-option-person = L’option { $option } doit être le nom d’un siège, « { playground-me } » ou « kingme ».
playground-option-upload = L’option { $option } se choisit dans le formulaire de la commande : tape / et choisis la commande.
playground-too-many-seats = Il peut y avoir { $most } sièges en tout.
playground-no-such-seat = Ce siège n’existe pas.
playground-unfit-name = Un nom a au plus { $most } caractères, sur une seule ligne.
playground-unsaved = Les sièges n’ont pas pu être enregistrés : { $cause }.
playground-message-gone = Ce message n’existe plus.
playground-thread-gone = Ce fil n’existe plus.
playground-no-answer = kingme n’a pas répondu. Son journal dit peut-être pourquoi.
playground-no-file = Ce message n’a pas de fichier.
playground-not-private = On ne peut rejeter qu’un message privé.
playground-cannot-open = Impossible d’ouvrir cette partie.


## The playground's page. It fills in each value by itself, so these have no selectors: word them to suit any number.

playground-page-title = Aire de jeu kingme
playground-page-subtitle = aire de jeu
playground-page-welcome = Jeu de dames et dames chinoises
playground-page-about = Voici le bot kingme tel qu’il joue sur Discord, mais sur ton propre ordinateur. Choisis un jeu, puis appuie sur les boutons sous le plateau, ou sur le plateau lui-même pour faire glisser les pièces. Chaque siège joue une partie à la fois, et peut en défier un autre.
playground-page-needs-script = L’aire de jeu a besoin de JavaScript.
playground-page-offline = kingme est arrêté. Relance-le, et tes parties reviendront.
playground-page-unreachable = kingme est injoignable.

playground-page-seat = { playground-seat }
playground-page-seats = Sièges
playground-page-playing-as = Tu joues sous le nom
playground-page-play-as = Jouer sous le nom { $name }
playground-page-you = { $name } (toi)
playground-page-someone = quelqu’un
playground-page-moderator = modérateur
playground-page-champion = champion
playground-page-pinged = mentionné
playground-page-rename = Renommer
playground-page-rename-seat = Renommer le siège { $number }
playground-page-name = Nom
playground-page-add-seats = Ajouter des sièges
playground-page-add-seats-about = Nombre de sièges : { $count }. Le maximum est de { $most }, assez pour un /tournament complet.
playground-page-how-many = Combien en plus ?
playground-page-add = Ajouter

playground-page-new = Nouveau
playground-page-type-a-move = Ton coup
playground-page-send = Envoyer
playground-page-line = Un coup ou une commande
playground-page-all-commands = Toutes les commandes
playground-page-suggestions = Suggestions
playground-page-default = Par défaut
playground-page-cancel = Annuler

playground-page-messages = Messages
playground-page-new-messages = Nouveaux messages ↓
playground-page-thinking = kingme réfléchit…
playground-page-used = a utilisé { $command }
playground-page-only-you = Visible par toi uniquement
playground-page-dismiss = Rejeter
playground-page-download = Télécharger { $file }
playground-page-full-size = Ouvrir en grand
playground-page-go-to-game = aller à la partie
playground-page-message-gone = Ce message n’existe plus. /board réaffiche une partie en cours.
playground-page-only-here = Seulement dans l’aire de jeu
playground-page-join-all = Rejoindre avec tous les sièges ({ $count })
playground-page-channels = Salons
playground-page-channels-and-threads = Salons et fils
playground-page-back-to-channel = Retour au salon
playground-page-unread = { $count } à lire
playground-page-deleted = supprimé

playground-page-tap-the-board = Appuie sur le plateau pour faire glisser les pièces
playground-page-open-touch = Ouvrir le plateau tactile
playground-page-touch-board = Le plateau tactile
playground-page-board = Le plateau
playground-page-back-to-chat = ← Retour à la discussion

playground-page-start = À quoi on joue ?
playground-page-start-more = Pour les niveaux, le temps et les autres plateaux, appuie sur / et choisis un jeu.
playground-page-checkers = Jeu de dames
playground-page-checkers-detail = Contre le bot
playground-page-variants = Autres dames
playground-page-variants-detail = Internationales, russes et d’autres
playground-page-chinese = Dames chinoises
playground-page-chinese-detail = Contre le bot, sur l’étoile
playground-page-sphere = La sphère
playground-page-sphere-detail = Les dames chinoises sur une boule
playground-page-one-screen = À deux sur un écran
playground-page-one-screen-detail = Aux dames, chacun son tour
playground-page-challenge = Défier un siège
playground-page-challenge-detail = Puis change de siège pour accepter
playground-page-puzzle = Problème du jour
playground-page-puzzle-detail = Trouve le coup gagnant
playground-page-watch = Regarder les bots
playground-page-watch-detail = Six bots sur l’étoile
playground-page-tournament = Un tournoi
playground-page-tournament-detail = Entre les sièges, un fil par partie
playground-page-learn = Apprendre à jouer
playground-page-learn-detail = Les règles et les commandes
