### Brazilian Portuguese. This translation is model-made, and no native speaker has checked it.
### docs/languages.md says how to correct it.


## Helpers
##
## A side is named for its pieces, as in "as brancas", so it takes a plural verb. Every game's name is feminine plural.
## Fluent counts 0 as [one], so a count that can be 0 has a [0] with the plural that people say.

# On its own, as a label.
side = { $side ->
   *[red] Vermelhas
    [white] Brancas
    [black] Pretas
    [blue] Azuis
    [yellow] Amarelas
    [green] Verdes
    [purple] Roxas
    [orange] Laranjas
}
side-plural = { $side ->
   *[red] vermelhas
    [white] brancas
    [black] pretas
    [blue] azuis
    [yellow] amarelas
    [green] verdes
    [purple] roxas
    [orange] laranjas
}
side-feminine = { $side ->
   *[red] vermelha
    [white] branca
    [black] preta
    [blue] azul
    [yellow] amarela
    [green] verde
    [purple] roxa
    [orange] laranja
}
side-masculine = { $side ->
   *[red] vermelho
    [white] branco
    [black] preto
    [blue] azul
    [yellow] amarelo
    [green] verde
    [purple] roxo
    [orange] laranja
}
other-side = { $other ->
   *[red] vermelhas
    [white] brancas
    [black] pretas
    [blue] azuis
}
# At the start of a sentence.
named = { $who ->
   *[player] { $player }
    [side] As { side-plural }
}
of-named = { $who ->
   *[player] de { $player }
    [side] das { side-plural }
}
other-named = { $who ->
   *[player] { $opponent }
    [side] as { other-side }
}
named-wins = { $who ->
   *[player] { named } venceu
    [side] { named } venceram
}
game = { $game ->
   *[checkers] damas americanas
    [free-jump] damas de captura livre
    [international] damas internacionais
    [russian] damas russas
    [brazilian] damas brasileiras
    [pool] damas pool
    [italian] damas italianas
    [spanish] damas espanholas
    [chinese-checkers] damas chinesas
}
game-title = { $game ->
    [checkers] Damas americanas
    [free-jump] Damas de captura livre
    [international] Damas internacionais
    [russian] Damas russas
    [brazilian] Damas brasileiras
    [pool] Damas pool
    [italian] Damas italianas
    [spanish] Damas espanholas
    [chinese-checkers] Damas chinesas
   *[other] { game }
}
game-short = { $game ->
   *[checkers] Americanas
    [free-jump] Captura livre
    [international] Internacionais
    [russian] Russas
    [brazilian] Brasileiras
    [pool] Pool
    [italian] Italianas
    [spanish] Espanholas
    [chinese-checkers] Damas chinesas
}
game-command = { $game ->
    [checkers] `/checkers variant:american`
    [chinese-checkers] `/chinese-checkers`
   *[other] `/checkers variant:{ $game }`
}
level = { $level ->
    [beginner] iniciante
    [easy] fácil
   *[medium] médio
    [hard] difícil
    [expert] especialista
    [master] mestre
}
difficulty = { $difficulty ->
    [easy] fácil
   *[medium] médio
    [hard] difícil
}
place = { $place }º
question = { $question ->
   *[draw] proposta de empate
    [undo] proposta de desfazer o lance
}
departure = { $how ->
    [time] ficou sem tempo
   *[left] saiu
}
start-commands = `/checkers` ou `/chinese-checkers`


## Lists and numbers

list-separator = {", "}
list-and = { $items } e { $last }
list-or = { $items } ou { $last }
list-and-more = { $items } e mais { $count }
list-or-more-moves = { $items } ou mais { $count }
list-or-more-holes = { $count ->
    [one] { $items } ou mais { $count } casa
   *[other] { $items } ou mais { $count } casas
}
decimal-mark = ,


## Players, and a game's terms

name-kingme = kingme
name-bot = kingme ({ level })
name-anonymous = Anônimo
title-on-board = { game-title } no tabuleiro { $board }
variant-line = 📜 **{ game-title }**: { variant-rules }.
variant-rules = { $game ->
   *[checkers] a captura é obrigatória, as pedras só capturam para a frente e as damas andam uma casa por vez
    [free-jump] são como as damas americanas, mas a captura nunca é obrigatória
    [international] o tabuleiro é de 10×10, as pedras também capturam para trás, as damas voam qualquer distância e é obrigatório capturar o maior número de peças
    [russian] as pedras também capturam para trás, as damas voam qualquer distância e a pedra coroada no meio de uma captura continua como dama
    [brazilian] as pedras também capturam para trás, as damas voam qualquer distância e é obrigatório capturar o maior número de peças
    [pool] as pedras também capturam para trás, as damas voam qualquer distância e a captura é obrigatória, mas você escolhe o caminho
    [italian] pedra não captura dama, e é obrigatório capturar o maior número de peças, com uma dama se for possível
    [spanish] as damas voam qualquer distância, as pedras só capturam para a frente e é obrigatório capturar o maior número de peças e, em caso de empate, o maior número de damas
}
terms-set-up = a partir de uma posição escolhida
terms-pegs = { $count ->
    [one] { $count } peça para cada lado
   *[other] { $count } peças para cada lado
}
terms-tournament = regras de torneio
terms-days = { $count ->
    [one] { $count } dia por lance
   *[other] { $count } dias por lance
}
terms-hours = { $count ->
    [one] { $count } hora por lance
   *[other] { $count } horas por lance
}
terms-minutes = { $count ->
    [one] { $count } minuto por lance
   *[other] { $count } minutos por lance
}
terms-seconds = { $count ->
    [one] { $count } segundo por lance
   *[other] { $count } segundos por lance
}
terms-game-clock = { $minutes } minutos para cada lado, mais { $seconds } segundos por lance
terms-rated = ranqueada
terms-unrated = não ranqueada
terms-casual = amistosa, não ranqueada
terms-takeback = não ranqueada porque um lance foi desfeito
terms-hint = não ranqueada por causa de uma dica
head-to-head = ⚔️ O placar de vocês até agora: { $first } **{ $score }** { $second }
tournaments-won = { $count ->
    [one] 🏆 { $player } já venceu { $count } torneio aqui.
   *[other] 🏆 { $player } já venceu { $count } torneios aqui.
}
daily-limit = Esta partida **não é ranqueada**: as mesmas duas pessoas só podem jogar { $count } partidas ranqueadas por dia.
terms-forfeit = não ranqueada: alguém não chegou a jogar
terms-too-short = não ranqueada: menos de 3 lances de cada lado


## Challenges and lobbies

challenge = { $target }, { $sender } desafia você para uma partida de **{ game }**!
challenge-rematch = { $target }, { $sender } quer uma **revanche** nas { game }!
challenge-open = { $sender } procura alguém para jogar **{ game }**. Qualquer pessoa pode aceitar!
challenge-side = { $sender } joga com as { side-plural }.
challenge-random-sides = Vou tirar cara ou coroa para ver quem começa.
challenge-set-up = A partida começa nesta posição: `{ $fen }`
challenge-closed = { $closure ->
    [declined] O desafio de { $sender } para jogar { game } foi recusado.
    [cancelled] O desafio de { $sender } para jogar { game } foi cancelado.
    [withdrawn] O desafio de { $sender } para jogar { game } foi retirado.
   *[lapsed] Ninguém respondeu a tempo ao desafio de { $sender } para jogar { game }.
}
challenge-unseen = O desafio foi encerrado. { problem-forced-private }
lobby = { $sender } está montando uma partida de { game } para **{ $count } jogadores**. Qualquer pessoa pode entrar!
lobby-kept = { $sender } está montando uma partida de { game } para **{ $count } jogadores**. Só entra quem tem convite.
lobby-rematch = { $sender } quer uma **revanche** nas { game }, com os mesmos jogadores!
lobby-awaited = { $guests }: para jogar, é só tocar em **Entrar**!
lobby-empty-seat = (vaga livre)
lobby-begins = A partida começa quando todas as vagas forem ocupadas. { $sender } também pode tocar em Começar, e os bots ficam com as vagas livres.
lobby-closed = { $closure ->
    [declined] O convite de { $sender } para jogar { game } foi recusado.
    [cancelled] O convite de { $sender } para jogar { game } foi cancelado.
    [withdrawn] O convite de { $sender } para jogar { game } foi retirado.
   *[lapsed] O convite de { $sender } para jogar { game } foi encerrado, porque a partida não começou a tempo.
}
disbanded = Você saiu, então essa partida não vai começar.
joined-rematch = Você entrou na revanche. Ela começa quando todos entrarem: { $link }
rematch-without-someone = Alguém daquela partida foi embora, então um bot fica com a vaga.
invitation-lapses = fecha { $when }

button-accept = Aceitar
button-decline = Recusar
button-cancel = Cancelar
button-join = Entrar
button-leave = Sair
button-add-bot = Adicionar bot
button-remove = Remover
button-yes-leave = Sim, sair
button-start = Começar


## The text above a board

paired-heading = 🏟️ **Rodada { $round }** · { $event }
paired-unfinished = Se o torneio continuar, esta partida conta como empate.
paired-next = -# A classificação está em { $channel }. Se você tiver outra partida, eu aviso em um novo tópico.
line-up-clock = { $player } `{ $time }`
line-up-pair = { $first }  contra  { $second }
line-up-left = { $player } ({ departure } e terminou em { place }; um bot continua jogando)
line-up-finished = { $player } (terminou em { place })
played-ballot = 🎲 Eu sorteei os primeiros lances: **{ $moves }**.
played = { $who ->
   *[player] { named } jogou **{ $move }**.
    [side] { named } jogaram **{ $move }**.
}
played-jump = { $who ->
   *[player] { named } jogou **{ $move }** e capturou
    [side] { named } jogaram **{ $move }** e capturaram
} { $count ->
    [one] { $count } peça.
   *[other] { $count } peças.
}
turn-bot = { $who ->
   *[player] { $badge } **{ named }** está pensando…
    [side] { $badge } **{ named }** estão pensando…
}
turn-person = { $player }: **é a vez das { side-plural }**. O tempo acaba { $when }.
turn-must-jump = { $player }: **é a vez das { side-plural }**, e **a captura é obrigatória**. O tempo acaba { $when }.
first-move = -# ⏱️ Você tem um minuto para o primeiro lance. Depois disso, seu relógio começa a correr.
first-move-paired = -# ⏱️ Faça o primeiro lance em até um minuto, senão você perde a partida. Depois disso, seu relógio começa a correr.
guide-checkers = { $squares ->
   *[numbers] -# Toque em um lance abaixo. O primeiro número diz onde a peça está, e o último, aonde ela chega. As regras estão em `/help`.
    [letters] -# Toque em um lance abaixo. A primeira casa diz onde a peça está, e a última, aonde ela chega. As regras estão em `/help`.
}
guide-most-pieces = -# Pela lei da maioria, você tem que fazer o lance que captura mais peças. Aqui ele captura { $count }.
guide-peg = -# Toque no nome de uma peça abaixo e depois em uma casa. Leve suas peças para o outro lado antes de todo mundo. As regras estão em `/help`.
guide-long-way = -# Um botão verde é uma peça que pode avançar bastante saltando.
guide-hole = Para onde vai **{ $peg }**? Essa peça alcança todas as casas marcadas.
hint-taken = 💡 { $player } pediu uma dica.
hint-taken-rated = 💡 { $player } pediu uma dica. Agora a partida só é ranqueada se essa pessoa perder.
stall-warning = { $count ->
    [one] ⏳ Ninguém está chegando mais perto da meta. Se continuar assim, a partida acaba em { $count } lance.
   *[other] ⏳ Ninguém está chegando mais perto da meta. Se continuar assim, a partida acaba em { $count } lances.
}
claim-repetition = A mesma posição apareceu três vezes. Agora basta tocar em **Propor empate** para a partida terminar empatada.
claim-king-moves = Foram { $count } lances de cada lado movendo só damas, sem nenhuma captura. Agora basta tocar em **Propor empate** para a partida terminar empatada.
offer-draw = 🤝 { $player } **propõe empate**. { $others }, pode ser?
offer-draw-one-device = 🤝 **As { side-plural }** propõem empate.
offer-undo = ↩️ { $player } **quer desfazer o último lance que fez**. { $others }, pode ser?
offer-lapsed = A { question } que veio { of-named } não vale mais, porque a partida continuou sem uma resposta.
private-board = -# Só você vê este tabuleiro. Ele não muda conforme a partida avança.

remark-taken-back = ↩️ O último turno foi desfeito.
remark-draw-declined = { $player } recusou o empate.
remark-undo-refused = { $player } não deixou desfazer o lance.
remark-retracted = { $player } retirou a { question }.
remark-ended-by = { $player } encerrou esta partida.
bot-draw-claimable = 🤖 Aceito o empate: pelas regras, você tem direito a ele.
bot-draw-proved-draw = 🤖 Aceito o empate: nenhum de nós consegue vencer se o outro não errar.
bot-draw-proved-loss = 🤖 Aceito o empate: eu ia perder!
bot-draw-behind = 🤖 Aceito o empate: você está na frente.
bot-draw-going-nowhere = 🤖 Aceito o empate: nenhum de nós está saindo do lugar.
bot-draw-proved-win = 🤖 Obrigado, mas não quero empatar: já sei como vencer. { bot-draw-wait }
bot-draw-too-early = 🤖 Obrigado, mas não quero empatar: a partida mal começou. { bot-draw-wait }
bot-draw-ahead = 🤖 Obrigado, mas não quero empatar: acho que estou na frente. { bot-draw-wait }
bot-draw-still-play = 🤖 Obrigado, mas não quero empatar: ainda tem muito jogo pela frente. { bot-draw-wait }
bot-draw-wait = { $count ->
    [one] Você pode propor de novo depois de fazer { $count } lance.
   *[other] Você pode propor de novo depois de fazer { $count } lances.
}

obstacle-not-installed = Não fui adicionado aqui, então os avisos podem não chegar.
obstacle-private-thread = Não estou neste tópico privado, então os avisos podem não chegar. Basta me mencionar aqui uma vez para eu entrar.
obstacle-connect = Os avisos podem não chegar neste canal de voz até um moderador me dar a permissão Conectar.
obstacle-thread-closed = Este tópico foi arquivado ou trancado, então não consegui escrever nele.
obstacle-permission = Os avisos podem não chegar aqui até um moderador me dar a permissão { $permission ->
    [view-channel] Ver canal
    [send-messages] Enviar mensagens
    [send-messages-in-threads] Enviar mensagens em tópicos
    [attach-files] Anexar arquivos
   *[unknown] Ver canal, Enviar mensagens ou Anexar arquivos
}.
advice-no-bot = Para ter pontuações e avisos, preciso ser adicionado a este servidor. Quem gerencia o servidor pode fazer isso aqui: { $link }
obstacle-unrated = A partida não é ranqueada. Se o tempo acabar, você vai saber quando alguém tocar em um botão.

no-uploads = -# No momento, o Discord não me deixa enviar imagens nem arquivos aqui.
diagram-checkers = -# O `x` é das { side-plural } e o `o` é das brancas. Letra maiúscula é dama.
diagram-chinese = -# { $sides }. Para saber o número de uma casa, conte a partir da esquerda da fileira.
diagram-picked = -# `@` é a peça que você escolheu. Ela alcança qualquer `*`.

button-back = Voltar
button-more-moves = Mais lances
button-hint = Dica
button-undo = Desfazer
button-open-board = Abrir tabuleiro
button-offer-draw = Propor empate
button-resign = Desistir
button-stop = Parar
button-rematch = Revanche
button-review = Revisar
button-replay = Reprise
button-accept-draw = Aceitar empate
button-decline-draw = Recusar empate
button-allow-undo = Pode desfazer
button-refuse-undo = Não desfazer
button-withdraw = Retirar
button-turn-left = Girar ←
button-turn-right = Girar →
button-turn-up = Girar ↑
button-turn-down = Girar ↓
button-previous-page = Página anterior
button-next-page = Próxima página


## How a game ended

ending-aborted = **Partida anulada**: o tempo acabou antes de os dois lados jogarem.
ending-stopped = **Partida interrompida** antes do fim.
ending-unfinished = **Partida inacabada**, sem resultado.
ending-drawn = 🤝 **Empate**: { $reason ->
   *[agreement] os dois lados concordaram
    [repetition] a mesma posição apareceu três vezes
    [no-progress] ninguém estava avançando, e falta o mesmo número de passos para os dois lados
}.
ending-king-moves = 🤝 **Empate**: foram { $count } lances de cada lado movendo só damas, sem nenhuma captura.
ending-won = 🏆 **{ named-wins }**: { ending-reason }.
ending-reason = { $who ->
   *[player] { $reason ->
        [resignation] { other-named } desistiu
        [time] { other-named } ficou sem tempo
        [forfeit] { other-named } não chegou a jogar
        [no-progress] ninguém estava avançando, e { other-named } está a mais passos da meta
        [no-pieces] { other-named } ficou sem peças
        [no-move] { other-named } não tem como jogar
        [goal-shared] encheu a própria meta, contando as peças que { other-named } deixou lá
       *[goal-full] encheu a própria meta
    }
    [side] { $reason ->
        [resignation] { other-named } desistiram
        [time] { other-named } ficaram sem tempo
        [forfeit] { other-named } não chegaram a jogar
        [no-progress] ninguém estava avançando, e { other-named } estão a mais passos da meta
        [no-pieces] { other-named } ficaram sem peças
        [no-move] { other-named } não têm como jogar
        [goal-shared] a meta delas está cheia, contando as peças que { other-named } deixaram lá
       *[goal-full] a meta delas está cheia
    }
}
ending-crowd-won = 🏆 **{ named-wins }**: { $reason ->
    [stayed] todos os outros saíram antes
    [nearest] ninguém chegou mais perto da meta
   *[goal-full] { $who ->
       *[player] encheu a própria meta
        [side] a meta delas está cheia
    }
}.
ending-first-shared = **Fim de jogo**: o primeiro lugar ficou dividido.
ending-all-agreed = 🤝 **Empate**: todos concordaram.
ending-rest-agreed = Os outros concordaram em parar por ali.
ending-no-progress = Ninguém estava avançando, então valem os passos que faltam até cada meta.
ending-by-distance = Os bots não continuam jogando sozinhos. Quanto mais perto da meta um bot está, melhor é a colocação dele.
ending-place = **{ place }** { $player }
ending-place-left = **{ place }** { $player } ({ departure })


## Pings, questions and records

ping-start = { $player }, sua partida da rodada { $round } começou ({ $event }). Você joga com as { side-plural }: { $link }
ping-turn = { $player }, é a sua vez na partida de { game }: { $link }
ping-reminder = ⏰ { $player }, seu tempo na partida de { game } acaba { $when }: { $link }
ping-over = { $player }, sua partida de { game } terminou: { $link }
resign-one-device = As { side-plural } vão desistir?
resign-pair = Quer desistir? Você vai perder esta partida.
resign-forfeit = Quer desistir? Você ainda não fez nenhum lance, então perde sem jogar. Se isso acontecer duas vezes, você sai do torneio.
resign-crowd = Quer desistir?
resign-hands-over = Um bot vai assumir as peças. Você vai ficar em { place } lugar entre { $count } com as { side-plural }, ou em um lugar melhor se outros saírem antes.
resign-ends = A partida vai acabar, e você vai ficar em { place } lugar entre { $count } com as { side-plural }.
resign-ends-first = Todos os outros já saíram, então a partida vai acabar, e você vai vencer com as { side-plural }.
resign-or-leave = Nada acontece há { $count } lances, então você também pode sair da partida sem que ninguém vença ou perca.
resign-dismiss = -# Para continuar jogando, é só ignorar esta mensagem.
button-yes-resign = Sim, desistir
button-leave-unfinished = Deixar inacabada
resigned = Você desistiu.
resigned-crowd = Você desistiu e ficou em { place } lugar entre { $count } com as { side-plural }.
retracted = Você retirou sua proposta.
left-unfinished = Você deixou a partida inacabada.
done-shown = Pronto. Todos podem ver no tabuleiro.
done-not-shown = Pronto. O tabuleiro do chat vai mostrar isso quando alguém tocar em um dos botões dele.
hint = 💡 Eu jogaria **{ $move }**.
export = O registro da partida de { game } entre { $players }.
replay = 🎞️ A reprise da partida de { game } entre { $players }.


## Who is ahead

assessment-wins = As { side-plural } têm um jeito garantido de vencer.
assessment-cannot-win = As { side-plural } não têm como ficar em primeiro.
assessment-level = A partida está equilibrada.
assessment-men-ahead = { $count ->
    [0] As { side-plural } têm uma pequena vantagem.
    [1] As { side-plural } têm cerca de uma peça de vantagem.
   *[other] As { side-plural } têm cerca de { $count } peças de vantagem.
}
assessment-moves-ahead = { $count ->
    [0] As { side-plural } têm uma pequena vantagem.
    [1] As { side-plural } têm cerca de um lance de vantagem.
   *[other] As { side-plural } têm cerca de { $count } lances de vantagem.
}
assessment-moves-behind = { $count ->
    [0] As { side-plural } estão um pouco atrás.
    [1] As { side-plural } estão cerca de um lance atrás.
   *[other] As { side-plural } estão cerca de { $count } lances atrás.
}


## Reviews

turns = { $count ->
    [0] nenhum turno
    [one] { $count } turno
   *[other] { $count } turnos
}
contents = { $count ->
    [one] Encontrei uma partida. Toque nela para ver.
   *[other] Encontrei { $count } partidas. Qual você quer ver?
}
contents-game = { $first } x { $second }, { turns }, { $result }
contents-unreadable = não dá para ler: { $cause }
button-game = Partida { $number }
button-leap-back = Voltar { $count }
button-leap-on = Avançar { $count }

review-heading = -# Revisão · { $title }
review-start = { $count ->
    [0] Esta partida não teve nenhum lance.
   *[other] Este é o começo. A partida tem { turns }.
}
review-waiting = -# Ainda estou procurando erros. Eles vão aparecer conforme você avança.
review-mistake = ❓ **Isso foi um erro.** Era melhor jogar **{ $move }**.
review-blunder = ‼️ **Isso foi um erro grave.** Era melhor jogar **{ $move }**.
review-next = Agora eu jogaria { $move }.
review-mistakes = Erros: { $tallies }.
review-tally = { $count } das { side-plural }
button-first = Início
button-previous = Anterior
button-next = Próximo
button-last = Fim
button-previous-mistake = Erro anterior
button-next-mistake = Próximo erro


## Learning from a review

review-played = As { side-plural } jogaram **{ $move }**.
review-mistake-next = ❓ **Agora vem um erro:** as { side-plural } jogaram { $move }. Era melhor jogar **{ $better }**, como mostra a seta.
review-blunder-next = ‼️ **Agora vem um erro grave:** as { side-plural } jogaram { $move }. Era melhor jogar **{ $better }**, como mostra a seta.
review-withheld = -# Esta posição é de uma partida ranqueada ou de torneio que você ainda está jogando, então não vou falar nada sobre ela.
review-won = 🏆 **{ named-wins }.**
review-drawn = 🤝 **Empate.**
review-place = **{ place }** { side }
review-places = 🏁 As colocações: { $places }.
review-no-result = O registro acaba aqui, sem resultado.
why-punishment = ❓ O que dá errado depois de **{ $move }**:
why-better = ✅ O que acontece depois do lance melhor, **{ $move }**:
why-line = ▸ { $moves }
why-arrow = -# Agora as { side-plural } jogam { $move }, como mostra a seta.
why-even = Depois destes lances, nenhum lado ganha peças. O que importa é onde elas ficam.
why-gains = { $count ->
    [one] Com estes lances, as { side-plural } ganham uma peça.
   *[other] Com estes lances, as { side-plural } ganham { $count } peças.
}
why-loses = { $count ->
    [one] Com estes lances, as { side-plural } perdem uma peça.
   *[other] Com estes lances, as { side-plural } perdem { $count } peças.
}
why-race = Passos para a frente com estes lances: { $own } das { side-plural } e { $others } do outro lado.
why-steps = Passos que as { side-plural } avançam em dois turnos, se os outros derem seus saltos mais longos: **{ $own }**.
retry-task = Encontre um lance melhor do que { $move } para as { side-plural }.
retry-best = ✅ **Isso!** O lance é { $move }.
retry-sound = ✅ **Isso!** { $move } também é bom. Eu jogaria { $better }.
retry-same = ❌ { $move } é o lance que foi feito na partida.
retry-short = ❌ { $move } não avança o bastante. Procure um salto longo, agora ou no seu próximo turno.
retry-poor = ❌ { $move } não serve: a resposta seria **{ $reply }**.
problem-own-running-position = Isso seria uma ajuda em uma partida ranqueada ou de torneio que você ainda está jogando. Volte quando ela terminar.
button-steps-back = Voltar { $count }
button-steps-on = Avançar { $count }
button-why = Por quê?
button-try-again = Tentar de novo
button-better-line = Lance melhor
button-punishment = O que deu errado
button-back-to-review = Voltar à revisão
button-flip = Virar
button-play-from-here = Jogar daqui


## Exploring a position

explore-heading = -# Análise · { $title }
explore-wins = { $count ->
    [one] **As { side-plural } vencem em { $count } lance** se ninguém errar.
   *[other] **As { side-plural } vencem em { $count } lances** se ninguém errar.
}
explore-drawn = **Dá empate** se ninguém errar.
explore-lines = É a vez das { side-plural }. Os melhores jeitos de continuar:
explore-line = ▸ `{ $worth }` { $moves }
explore-fen = -# FEN: `{ $fen }`
explore-guide = -# Faça os lances que quiser, por qualquer lado. A seta mostra o melhor.
worth-wins = vence em { $count }
worth-loses = perde em { $count }
worth-draws = empata
problem-exploration-expired = Já esqueci esses lances. Toque de novo em Explorar na revisão, ou use `/review` e coloque o FEN em `posição`.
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
opening-named = -# 📖 Abertura: { opening-name }
opening-balloted = -# 📖 Abertura: { opening-name } (primeiros lances: { $moves })
book-heading = -# Livro de aberturas · { $title }
book-start = Toque em um lance para ver aonde ele leva.
book-line = Até agora: **{ $moves }**
book-sound = -# Os lances em verde são os que eu mesmo faria.
book-leads-to = ▸ **{ $move }**: { opening-name }
book-ends = Meu livro de aberturas acaba aqui. Toque em Explorar para continuar.
problem-book-options = `tabuleiro` e `lances` são só para damas chinesas.
button-back-to-book = Voltar ao livro


## Openings and puzzles

opening-heading = { $count ->
    [one] ### O melhor lance inicial no tabuleiro { $board }
   *[other] ### A melhor sequência de { $count } lances iniciais no tabuleiro { $board }
}
opening-gain = { $count ->
    [one] Este lance é o que leva as peças vermelhas mais perto da meta, se o outro lado ficar na base.
   *[other] Estes lances são os que levam as peças vermelhas mais perto da meta, se o outro lado ficar na base.
}
opening-figures = -# As distâncias das peças até o meio da meta somam { $before } antes e { $after } depois.

days = { $count ->
    [0] { $count } dias
    [one] { $count } dia
   *[other] { $count } dias
}
puzzle-daily = ### Problema do dia ({ difficulty })
puzzle-extra = ### Problema ({ difficulty })
puzzle-task = **As { side-plural } jogam e ganham.** Só um lance dá certo.
puzzle-right = ✅ Certo! As { side-plural } respondem **{ $move }**. E agora?
puzzle-solved = 🎉 **Resolvido!** Depois de { $moves }, as { side-plural } estão com a partida ganha.
puzzle-revealed = A solução é **{ $moves }**.
puzzle-streak = -# 🔥 Você está em uma sequência de { days } resolvendo o problema do dia. Seu recorde é { $best }.
puzzle-streak-done = { puzzle-streak } O de hoje já está feito.
button-show-solution = Ver solução
button-another-puzzle = Outro: { difficulty }


## Endings for practice

practice-theme = { $theme ->
   *[two-kings] Duas damas contra uma
    [king-and-man] Dama e pedra contra dama
    [trap] Uma dama prende a outra
    [two-against-two] Duas damas contra duas
    [race] Duas pedras contra duas
    [first-position] Primeira posição
    [three-kings] Três damas contra duas
    [extra-man] Duas damas e uma pedra contra duas damas
    [third-position] Terceira posição
}
practice-tip = 💡 { $theme ->
   *[two-kings] A dama branca se esconde em um canto de duas casas. Entre nesse canto com uma dama para tirá-la de lá.
    [king-and-man] Primeiro coroe sua pedra, e deixe sua dama por perto para protegê-la.
    [trap] Pare a dama branca antes que ela chegue a um canto de duas casas, e prenda-a na borda.
    [two-against-two] Mantenha as damas brancas perto da borda e procure um jeito de capturar as duas ou de prender uma.
    [race] Conte os passos. Coroe primeiro e segure as pedras brancas.
    [first-position] Tire a dama branca do canto, para que a pedra branca tenha que avançar e acabe atrapalhando.
    [three-kings] Alinhe suas damas e force uma troca. Aí ficam duas damas contra uma.
    [extra-man] Leve sua pedra até a última fileira, protegida pelas suas damas. Só faça uma troca se continuar ganhando.
    [third-position] As damas brancas seguram sua pedra. Afaste as duas antes de mexer nela, e cuidado com as trocas.
}
practice-moves = { $count ->
    [one] **{ $count } lance**
   *[other] **{ $count } lances**
}
practice-task = 🎯 Você pode vencer em { practice-moves }, por melhor que eu me defenda.
practice-winning = ✅ Você ainda pode vencer: daqui, em { practice-moves }.
practice-drawn = ❌ **A vitória escapou:** agora eu consigo empatar. Toque em **Desfazer** até ela voltar.
practice-lost = ❌ **A vitória escapou,** e agora quem pode vencer sou eu. Toque em **Desfazer** até a sua vitória voltar.
terms-practice = treino: { practice-theme }
button-next-ending = Próximo final
problem-unknown-ending = Não tenho esse final. Escolha { $themes }.


## The automatic level

name-bot-auto = kingme (auto)
auto-level = ⚖️ Para acompanhar sua pontuação de treino, jogo esta partida no nível **{ level }**.
auto-between = ⚖️ Para acompanhar sua pontuação de treino, jogo esta partida entre os níveis **{ $weaker }** e **{ $stronger }**.
practice-rating-change = 📈 Pontuação de treino: { $before } → **{ $after }** ({ $change })
button-next-level = Próximo nível
stats-practice = - Pontuação de treino: **{ $rating }**, mais ou menos como o meu nível { level }
stats-practice-line = { game-short } contra o bot


## Puzzles that fit

puzzle-theme = { $theme ->
   *[two-for-one] duas por uma
    [three-for-two] três por duas
    [big-jump] grande captura
    [sacrifice] sacrifício
    [in-and-out] entra e sai
    [crowning] coroação
    [king-jump] captura com dama
    [endgame] final
    [fewest-moves] mínimo de lances
    [long-hop] salto longo
    [make-room] abrir espaço
    [step-back] passo para trás
}
puzzle-game = { $kind ->
   *[checkers] damas
    [chinese-checkers] damas chinesas
}
puzzle-themes = -# 🏷️ { $themes }
puzzle-rating = -# A pontuação deste problema é { $rating }. A sua é { $own }.
puzzle-rating-change = 📈 Pontuação em problemas: { $before } → **{ $after }** ({ $change })
puzzle-refuted = ❌ Depois de **{ $tried }**, as { side-plural } respondem **{ $answer }**, e a vitória escapa.
puzzle-retry = Tente outro lance no lugar desse. Com **Tentar de novo**, o tabuleiro volta a ficar como estava.
puzzle-no-streak = -# Você já viu a solução, então este problema não conta para a sua sequência de dias.
puzzle-fill = **Leve todas as peças para a ponta de cima em { $count } lances.** Só existe um jeito. Toque em uma peça e depois em uma casa.
puzzle-fill-right = { $count ->
    [one] ✅ Certo! Você ainda tem **{ $count } lance**.
   *[other] ✅ Certo! Você ainda tem **{ $count } lances**.
}
puzzle-slower = { $count ->
    [one] ❌ Depois de **{ $tried }**, você ainda precisa de { $count } lance. Isso dá { $extra } a mais do que o permitido.
   *[other] ❌ Depois de **{ $tried }**, você ainda precisa de { $count } lances. Isso dá { $extra } a mais do que o permitido.
}
puzzle-filled = 🎉 **Resolvido!** Depois de { $moves }, todas as peças estão lá dentro.
button-puzzle-again = Tentar de novo
button-next-puzzle = Outro problema
button-other-puzzle = Problema de { puzzle-game }
problem-theme-of-other-game = Esse tema é do outro jogo: { puzzle-game }. Tire a opção `jogo` ou escolha outro tema.
stats-puzzle-rating = { $count ->
    [0] **Problemas de { puzzle-game }**: pontuação **{ $rating }** depois de { $count } problemas
    [one] **Problemas de { puzzle-game }**: pontuação **{ $rating }** depois de { $count } problema
   *[other] **Problemas de { puzzle-game }**: pontuação **{ $rating }** depois de { $count } problemas
}


## Ratings and lists of games

leaderboard = ### Ranking de { game }
leaderboard-month = ### Ranking de { game }: este mês
leaderboard-variants = -# Cada variante de damas tem suas próprias pontuações. Use `/leaderboard variant` para ver outra.
leaderboard-unqualified = -# Estes jogadores precisam de mais partidas para ganhar uma medalha:
leaderboard-medals = -# Para ganhar uma medalha, jogue { $games } partidas ranqueadas contra pelo menos { $people } pessoas diferentes.
leaderboard-month-rule = -# Aqui todo mundo começa cada mês com 1500, e só valem as partidas deste mês.
leaderboard-month-empty = Ninguém aqui jogou uma partida ranqueada neste mês. Desafie alguém com { game-command }!
button-this-month = Este mês
button-all-time = Desde o início
leaderboard-games = { $count ->
    [0] { $count } partidas
    [one] { $count } partida
   *[other] { $count } partidas
}
leaderboard-empty = Ninguém aqui jogou uma partida ranqueada ainda. Desafie alguém com { game-command }!
leaderboard-players = { $count ->
    [one] -# { $count } jogador. Uma pontuação com ? ainda é provisória: precisa de mais partidas.
   *[other] -# { $count } jogadores. Uma pontuação com ? ainda é provisória: precisa de mais partidas.
}

stats = ### Estatísticas de { $player }
stats-no-games = **{ game-title }**: ainda sem partidas aqui
stats-no-rating = **{ game-title }**: ainda sem pontuação
stats-rating = **{ game-title }**: pontuação { $rating }
stats-results = { $company ->
   *[rated] - Ranqueadas: { stats-tally }
    [unrated] - Não ranqueadas: { stats-tally }
    [bots] - Contra bots: { stats-tally }
}
stats-tally = { $wins ->
    [0] { $wins } vitórias
    [one] { $wins } vitória
   *[other] { $wins } vitórias
}, { $draws ->
    [0] { $draws } empates
    [one] { $draws } empate
   *[other] { $draws } empates
}, { $losses ->
    [0] { $losses } derrotas
    [one] { $losses } derrota
   *[other] { $losses } derrotas
}
stats-head-to-head = - Partidas contra { $player }: **{ $score }** ({ stats-tally })
stats-tournaments = 🏆 **Torneios vencidos**: { $count }
stats-crowd = - Com { $count } jogadores: { $places }
stats-place = { $count } × { place } lugar
stats-shared = { $count ->
    [one] { $count } empate
   *[other] { $count } empates
}
stats-streak = - Vitórias seguidas: { $count } agora, e o recorde é { $best }
stats-best-bot = - Bot mais forte derrotado: { level }
stats-puzzles = **Problema do dia**: a sequência atual é de { days }, e o recorde é { $best }

games = { $count ->
    [1] ### Sua partida
   *[other] ### Suas { $count } partidas
}
games-none = Você não tem partidas em andamento. Comece uma com { start-commands }.
games-your-move = 🟢 **Sua vez**, o tempo acaba { $when }
games-challenge = 🟢 **Um desafio para você**
games-invited = 🟢 **Você tem um convite**
games-bot-thinking = ⏳ O bot está pensando
games-their-move = ⏳ Vez do oponente, o tempo acaba { $when }
games-waiting = ⏳ Esperando jogadores
games-crowd = { $title } para { $count }: { $link }
games-pair = { $title } com { $player }: { $link }
games-alone = { $title }: { $link }
directory = Há várias partidas aqui. Qual você quer?
directory-game = { game-title }: { $players }
directory-waiting = { game-title }, ainda sem começar: { $players }
games-unreadable = { $count ->
    [one] ⚠️ No momento, não consigo ler { $count } das suas partidas. Ela continua guardada, e já avisei quem cuida deste bot.
   *[other] ⚠️ No momento, não consigo ler { $count } das suas partidas. Elas continuam guardadas, e já avisei quem cuida deste bot.
}


## Settings and privacy

settings = ### Suas preferências
settings-board-turns = Quando duas pessoas jogam, os tabuleiros planos **viram** na sua vez, para o seu lado ficar embaixo. { settings-board-otherwise }
settings-board-fixed = Quando duas pessoas jogam, o tabuleiro **não vira** na sua vez. Nas damas, as brancas ficam embaixo, e na estrela, as vermelhas ficam em cima. { settings-board-otherwise }
settings-board-otherwise = Quando você joga só contra bots, fica sempre embaixo.
settings-pings = **Eu aviso** quando alguém convida você para jogar. Se você estiver ausente, também aviso quando for a sua vez contra uma pessoa ou quando essa partida acabar.
settings-no-pings = **Eu nunca aviso** você. Use `/games` para ver o que está à sua espera.
settings-classic = As imagens têm as cores **clássicas**.
settings-high-contrast = As imagens têm **alto contraste**.
settings-scope = -# Estas preferências valem em todos os servidores, a partir do seu próximo tabuleiro. Um tabuleiro compartilhado segue as preferências de quem está na vez.
button-board-fixed = Não virar o tabuleiro
button-board-turns = Virar o tabuleiro
button-no-pings = Desativar avisos
button-pings = Ativar avisos
button-high-contrast = Alto contraste
button-classic = Cores clássicas

forget-question =
    Quer que eu esqueça você? **Não dá para desfazer isso.**
    - Você desiste das suas partidas em andamento e sai dos seus torneios. Seus desafios são cancelados.
    - Suas pontuações, resultados, sequências e preferências são apagados em todos os servidores.
    - Seus oponentes ficam com as partidas deles, com “{ name-anonymous }” no lugar do seu nome.
    -# As mensagens que já estão no Discord continuam lá. Minhas cópias de segurança esquecem você em até uma semana. Para manter tudo, ignore esta mensagem.
button-forget-me = Sim, me esqueça
forgotten = Pronto, esqueci você. Se jogar de novo, vai começar do zero.


## Suggestions while a command is typed

suggest-nearer = { $count ->
    [0] { $move }  ({ $count } passos mais perto)
    [one] { $move }  ({ $count } passo mais perto)
   *[other] { $move }  ({ $count } passos mais perto)
}
suggest-jump = { $move }  (captura { $count })
suggest-board = { $board }  ({ $shape ->
    [solid] em 3D
   *[flat] plano
}, { $holes } casas, { $most ->
    [2] 2 jogadores
   *[other] de 2 a { $most } jogadores
})
suggest-running = em andamento
suggest-over = terminada
suggest-versus = {" x "}


## Captions in pictures, which have little room

caption-goal = Meta { side-feminine }
caption-forward = Rumo à meta
caption-repeat = Aparece duas vezes
caption-ratings-axis = Da primeira partida à mais recente
caption-no-ratings = Sem partidas ranqueadas


## Pictures in words, for people who cannot see them

alt-checkers = Tabuleiro de { game }, com as { side-plural } embaixo.
alt-chinese = Damas chinesas no tabuleiro { $board }.
alt-turn = É a vez das { side-plural }.
alt-no-move = As { side-plural } não têm como jogar.
alt-over = A partida terminou.
alt-men = Pedras das { side-plural } em { $squares }.
alt-kings = Damas das { side-plural } em { $squares }.
alt-last-move = Último lance: { $move }.
alt-taken = Ele capturou { $pieces }.
alt-taken-man = uma pedra em { $square }
alt-taken-king = uma dama em { $square }
alt-must-jump = As { side-plural } têm que capturar a partir de { $squares }.
alt-arrows = As setas mostram { $moves }.
alt-opening = A melhor abertura é { $moves }.
alt-picked = A peça escolhida é a da casa { $peg }.
alt-reach = Ela alcança { $holes }.
alt-pegs = { side } em { $holes }.
alt-trails = { $count ->
    [1] Último lance: { $moves }.
   *[other] Últimos lances: { $moves }.
}
alt-trail = { side-plural } { $move }
alt-goal = A meta das { side-plural } fica em { $holes }.
alt-ratings = Um gráfico de pontuações.
alt-rating = { $label }: { $now }.
alt-rating-line = { $label }: de { $first } a { $now }, com máxima de { $best }.
alt-no-ratings = Ainda não há partidas ranqueadas.
alt-graph = Abaixo, um gráfico da partida, com uma marca depois do turno { $number }.
alt-mistakes = Turnos com erros: { $numbers }.
alt-film = Uma animação da partida inteira: { $moves }


## Why a request is refused

problem-other-bot = Outros bots não podem jogar. Tire a opção `oponente` para jogar comigo.
problem-open-with-opponent = Com `aberta`, qualquer pessoa pode jogar com você, e com `oponente` você escolhe uma. Use só uma das duas opções.
problem-lobby-with-opponent = Com mais de dois jogadores, coloque seus amigos em `convidar`, e não em `oponente`. Para jogar por todos os lados em um só aparelho, escolha o seu nome em `oponente`.
problem-invite-with-others = `convidar` já diz quem pode entrar, então tire as opções `oponente` e `aberta`.
problem-invite-for-two = `convidar` é para três ou mais `jogadores`. Para jogar com uma pessoa só, coloque o nome dela em `oponente`.
problem-not-mentions = Em `convidar` vão outras pessoas, e não bots, cargos ou nomes soltos. Digite @ e escolha cada pessoa na lista.
problem-too-many-guests = Você pode convidar até { $count } pessoas.
problem-chinese-only = `tabuleiro` e `jogadores` são só para damas chinesas.
problem-checkers-only = `variante` é só para damas, e não para damas chinesas.
problem-bad-fen = Não consigo ler essa posição: { $cause }. Um FEN é assim: `{ $fen }`. Para outro tipo de damas, use `variante`.
problem-over-already = Nessa posição, quem começa não tem como jogar, então a partida já teria acabado.
problem-no-pieces = Nessa posição, as { side-plural } não têm peças, então a partida já teria acabado.
problem-unknown-board = Não existe tabuleiro com esse nome. Alguns dos que existem são { $boards }.
problem-bad-option = `{ $option }` não pode ter esse valor. Escolha um da lista.
problem-forced-private = Aqui o Discord mostra minhas respostas só para você, então ninguém mais veria isto. Peça a um moderador para me adicionar ao servidor ou para permitir aplicativos externos.
problem-nobody-else-here = Ninguém mais vê esta conversa. Desafie as pessoas em um servidor ou em um grupo.
problem-seated =
    Você já está em uma partida aqui: { $link }
    Primeiro termine essa partida ou desista dela. Você pode ter uma partida em cada canal.
problem-channel-full = Este canal já tem { $count } partidas. Espere uma acabar, ou use um tópico ou outro canal.
problem-too-many-own-games = { $count ->
    [one] Você tem { $count } partida em andamento. Termine essa primeiro: ela aparece em `/games`.
   *[other] Você tem { $count } partidas em andamento. Termine uma primeiro: elas aparecem em `/games`.
}
problem-too-many-games = Não consigo cuidar de mais partidas ao mesmo tempo. Tente de novo mais tarde.
problem-already-watching = Já há bots jogando aqui: { $link }
problem-rematch-pending = Você já pediu a revanche. Ela começa quando todos aceitarem.
problem-no-rematch = A revanche é só para quem jogou essa partida. Comece a sua com { start-commands }.
problem-no-rematch-paired = Partida de torneio não tem revanche. Para uma partida amistosa, use { start-commands }.
problem-rematch-gone = Não dá para ter revanche, porque a pessoa que jogou com você pediu que eu a esquecesse. Comece outra partida com { start-commands }.
problem-no-game = Você não tem nenhuma partida neste canal. Comece uma com { start-commands }, ou veja `/games`.
problem-no-game-of = { $player } não tem nenhuma partida neste canal.
problem-no-game-of-bot = Nenhum bot está jogando neste canal.
problem-which-game = Há várias partidas aqui. Coloque em `jogador` alguém da partida que você quer.
problem-nothing-finished = Ninguém jogou aqui ainda. Comece uma partida com { start-commands }.
problem-nothing-to-review = Nenhuma partida terminou aqui ainda. Para revisar uma de outro lugar, coloque o registro dela em `pdn` ou em `arquivo`.
problem-unknown-game = Não achei essa partida entre as suas nem entre as deste canal. Escolha uma da lista.
problem-unreadable = No momento, não consigo ler o registro dessa partida. Ele continua guardado, e já avisei quem cuida deste bot.
problem-answer-refused = Desculpe, o Discord não aceitou minha resposta. Já avisei quem cuida deste bot. Se você fez um lance, ele valeu: use `/board` para ver sua partida.
problem-unknown-button = Esse botão não é mais usado. Use `/board` para ver sua partida.
problem-needs-server = As pontuações são de cada servidor, então pergunte dentro de um.
problem-not-a-person = Bots não têm pontuação.
problem-still-running = Essa partida ainda está em andamento. Ela pode ser revisada quando terminar.
problem-own-running-game = Esses lances são de uma partida ranqueada ou de torneio que você ainda está jogando. Revise quando ela terminar.
problem-one-source = Use só uma destas opções: `jogo`, `pdn`, `arquivo` ou `posição`.
problem-too-large = Esse arquivo tem mais de 1 MB. Envie um menor.
problem-too-long = Essa partida é longa demais para revisar: o limite é de { $count } turnos.
problem-not-downloaded = Não consegui baixar esse arquivo do Discord. Tente de novo.
problem-not-text = Esse arquivo não é um texto que eu consiga ler, então não achei nenhuma partida de damas nele. Se for um registro, salve como UTF-8.
problem-no-game-in-text = Não achei nenhuma partida de damas aí. Um registro é assim: `1. 11-15 23-19 2. 8-11`. Para outro tipo de damas, use `variante`.
problem-other-record = Não achei nenhuma partida de damas aí: { $cause }.
problem-bad-record = Não consigo reproduzir esse registro: { $cause }.
problem-review-expired = Já esqueci esse registro. Envie de novo com `/review`.
problem-replayed-just-now = Essa reprise acabou de ser publicada.
problem-puzzle-gone = Esse problema foi trocado por outro. O de hoje está em `/puzzle`.
problem-too-deep = Isso ia demorar demais. Neste tabuleiro, peça de 1 a { $count } lances.
problem-too-fast = É muita coisa de uma vez. Espere um segundo e tente de novo.
problem-busy = Estou ocupado demais para isso agora. Tente de novo daqui a pouco.
problem-shutting-down = Estou reiniciando. Suas partidas estão seguras: tente de novo daqui a pouco.
problem-store-down = Desculpe, não consigo acessar meus dados agora. Suas partidas estão seguras, e os relógios estão parados: tente de novo daqui a pouco.
problem-fault = Desculpe, algo deu errado aqui comigo. Tente de novo.

refusal-no-longer-open = Esse convite já foi encerrado. Comece sua própria partida com { start-commands }.
refusal-own-challenge = Esse desafio é seu. Espere uma resposta ou toque em Cancelar.
refusal-not-challenged = Esse desafio é para outra pessoa. Faça o seu com { start-commands }.
refusal-not-creator = Só { $player }, que criou a partida, pode fazer isso.
refusal-not-anonymous-creator = Só quem criou a partida pode fazer isso.
refusal-already-joined = Você já tem uma vaga nessa partida.
refusal-not-joined = Não dá para sair, porque você não entrou nessa partida.
refusal-not-invited = Essa partida é só para quem tem convite. Comece a sua com { start-commands }.
refusal-nobody-to-remove = Por enquanto, ninguém mais entrou nessa partida.
refusal-others-seated =
    Quer sair? Foi você que criou esta partida, então ela vai fechar para todos que entraram.
    -# Para ficar, é só ignorar esta mensagem.
refusal-game-over = Essa partida já terminou.
refusal-not-started = Essa partida ainda não começou.
refusal-not-playing = Você não está jogando essa partida. Comece a sua com { start-commands }.
refusal-not-your-turn = Não é a sua vez: quem joga agora é { $player }.
refusal-bots-turn = Não é a sua vez: o bot está pensando.
refusal-stale = Esse botão é de uma posição anterior, então não fez nada. Use `/board` para ver como a partida está agora.
refusal-offer-gone = Agora é tarde para isso. A proposta foi respondida ou retirada, ou a partida continuou.
refusal-already-agreed = Você já aceitou. Agora falta os outros responderem.
refusal-draw-too-soon = { $count ->
    [one] Sua última proposta foi recusada. Você pode propor empate de novo depois de fazer mais { $count } lance.
   *[other] Sua última proposta foi recusada. Você pode propor empate de novo depois de fazer mais { $count } lances.
}
refusal-undo-too-soon = { $count ->
    [one] Sua última proposta foi recusada. Você pode pedir de novo depois de jogar mais { $count } lance.
   *[other] Sua última proposta foi recusada. Você pode pedir de novo depois de jogar mais { $count } lances.
}
refusal-own-question = Sua { question } está esperando resposta. Se quiser, você pode retirá-la.
refusal-question-waiting = Uma coisa de cada vez: ainda há uma { question } esperando resposta.
refusal-not-asker = Só quem fez a proposta pode retirá-la.
refusal-seat-gone = Nada aconteceu, porque você não joga mais por esse lado.
refusal-nothing-to-undo = Você não tem nenhum lance para desfazer.
refusal-no-hints = Partida de torneio não tem dicas. Você pode revisá-la quando ela terminar.
refusal-no-takebacks = Em partida de torneio não dá para desfazer lances.
refusal-not-dead = A partida andou, então não dá mais para deixá-la inacabada.
refusal-not-moderator = Para encerrar as partidas dos outros, você precisa da permissão Gerenciar mensagens.
refusal-moderator-playing = Você está jogando essa partida, então não pode encerrá-la. Use `/draw` ou `/resign`.
refusal-not-starter = Só quem começou a partida ou um moderador pode pará-la.


## What is wrong with a move, a set-up or an opening

move-game-over = A partida já terminou.
    .clause = a partida já terminou
move-other-game = Esse lance é do outro jogo.
    .clause = esse lance é do outro jogo
move-not-squares = Um lance se escreve com os { $squares ->
   *[numbers] números
    [letters] nomes
} das casas, como { $step } ou { $jump }.
    .clause = um lance se escreve com os { $squares ->
       *[numbers] números
        [letters] nomes
    } das casas, como { $step } ou { $jump }
move-no-such-square = As casas são numeradas de 1 a { $count }.
    .clause = as casas são numeradas de 1 a { $count }
move-no-such-lettered-square = As peças só ficam nas casas escuras, de a1 a h8.
    .clause = as peças só ficam nas casas escuras, de a1 a h8
move-no-piece = Não há nenhuma peça na casa { $square }.
    .clause = não há nenhuma peça na casa { $square }
move-not-your-piece = A peça da casa { $square } é { side-feminine }, e a vez é das { other-side }.
    .clause = a peça da casa { $square } é { side-feminine }, e a vez é das { other-side }
move-must-jump = Você tem que capturar: { $moves }.
    .clause = você tem que capturar: { $moves }
move-jump-goes-on = A captura tem que continuar: { $moves }.
    .clause = a captura tem que continuar: { $moves }
move-most-pieces = Pela lei da maioria, você tem que capturar o maior número de peças: { $moves }.
    .clause = pela lei da maioria, você tem que capturar o maior número de peças: { $moves }
move-with-king = Uma dama pode capturar o mesmo número de peças, então você tem que capturar com a dama: { $moves }.
    .clause = uma dama pode capturar o mesmo número de peças, então você tem que capturar com a dama: { $moves }
move-most-kings = Quando os lances capturam o mesmo número de peças, você tem que fazer o que captura mais damas: { $moves }.
    .clause = quando os lances capturam o mesmo número de peças, você tem que fazer o que captura mais damas: { $moves }
move-king-soonest = Quando os lances capturam o mesmo número de peças e de damas, você tem que fazer o que captura uma dama mais cedo: { $moves }.
    .clause = quando os lances capturam o mesmo número de peças e de damas, você tem que fazer o que captura uma dama mais cedo: { $moves }
move-man-takes-king = Uma pedra não pode capturar uma dama.
    .clause = uma pedra não pode capturar uma dama
move-man-takes-king-must-jump = Uma pedra não pode capturar uma dama, mas você tem outra captura obrigatória: { $moves }.
    .clause = uma pedra não pode capturar uma dama, mas você tem outra captura obrigatória: { $moves }
move-men-step-forward = A peça da casa { $square } não é dama, então só vai para trás quando captura.
    .clause = a peça da casa { $square } não é dama, então só vai para trás quando captura
move-men-go-forward = A peça da casa { $square } não é dama, então só pode ir para a frente.
    .clause = a peça da casa { $square } não é dama, então só pode ir para a frente
move-occupied = Já há uma peça na casa { $square }.
    .clause = já há uma peça na casa { $square }
move-square-out-of-reach = A peça da casa { $from } não alcança a casa { $to }: ela anda uma casa na diagonal ou salta uma peça do oponente.
    .clause = a peça da casa { $from } não alcança a casa { $to }: ela anda uma casa na diagonal ou salta uma peça do oponente
move-square-out-of-flight = A peça da casa { $from } não alcança a casa { $to }: a pedra anda uma casa na diagonal, e a dama voa por uma diagonal livre.
    .clause = a peça da casa { $from } não alcança a casa { $to }: a pedra anda uma casa na diagonal, e a dama voa por uma diagonal livre
move-ambiguous = Isso pode ser mais de um lance: { $moves }.
    .clause = isso pode ser mais de um lance: { $moves }
move-not-holes = Um lance se escreve com a casa da peça e a casa para onde ela vai, como { $example }.
    .clause = um lance se escreve com a casa da peça e a casa para onde ela vai, como { $example }
move-no-such-hole = Este tabuleiro não tem a casa { $hole }.
    .clause = este tabuleiro não tem a casa { $hole }
move-no-peg = Não há nenhuma peça na casa { $hole }.
    .clause = não há nenhuma peça na casa { $hole }
move-not-your-peg = A peça da casa { $hole } é de outro jogador.
    .clause = a peça da casa { $hole } é de outro jogador
move-same-hole = A peça da casa { $hole } tem que parar em outra casa.
    .clause = a peça da casa { $hole } tem que parar em outra casa
move-blocked = A peça da casa { $hole } está presa: não tem nenhum passo nem salto livre.
    .clause = a peça da casa { $hole } está presa: não tem nenhum passo nem salto livre
move-taken = A casa { $to } está ocupada. A peça da casa { $from } pode ir para { $holes }.
    .clause = a casa { $to } está ocupada. A peça da casa { $from } pode ir para { $holes }
move-hole-out-of-reach = Nenhum passo nem série de saltos leva de { $from } até { $to }. Essa peça pode ir para { $holes }.
    .clause = nenhum passo nem série de saltos leva de { $from } até { $to }. Essa peça pode ir para { $holes }
move-hop-taken = A peça não pode saltar de { $from } para { $to }, porque a casa { $to } está ocupada.
    .clause = a peça não pode saltar de { $from } para { $to }, porque a casa { $to } está ocupada
move-hop-is-step = A peça não pode saltar de { $from } para { $to }. Isso é um passo, e um passo já é um lance inteiro.
    .clause = a peça não pode saltar de { $from } para { $to }. Isso é um passo, e um passo já é um lance inteiro
move-hop-over-nothing = A peça não pode saltar de { $from } para { $to }, porque não há nenhuma peça no meio para ela saltar.
    .clause = a peça não pode saltar de { $from } para { $to }, porque não há nenhuma peça no meio para ela saltar
move-hop-not-in-line = A peça não pode ir de { $from } para { $to } em um salto só. Escreva todas as casas em que ela cai, ou só a primeira e a última.
    .clause = a peça não pode ir de { $from } para { $to } em um salto só. Escreva todas as casas em que ela cai, ou só a primeira e a última

setup-players = Este tabuleiro é para { $counts } jogadores.
    .clause = este tabuleiro é para { $counts } jogadores
setup-players-elsewhere = Este tabuleiro é para { $counts } jogadores. Para { $count }, escolha o tabuleiro { $boards }.
    .clause = este tabuleiro é para { $counts } jogadores; para { $count }, escolha o tabuleiro { $boards }
setup-pegs-need-two = Só dá para mudar o número de peças em partidas de dois jogadores.
    .clause = só dá para mudar o número de peças em partidas de dois jogadores
setup-pegs = Neste tabuleiro, cada lado pode ter de 1 a { $count } peças.
    .clause = neste tabuleiro, cada lado pode ter de 1 a { $count } peças
setup-homes-overlap = Com { $count } peças para cada lado, uma base invadiria a outra neste tabuleiro.
    .clause = com { $count } peças para cada lado, uma base invadiria a outra neste tabuleiro

opening-no-moves = Uma abertura tem pelo menos 1 lance.
    .clause = uma abertura tem pelo menos 1 lance
opening-too-deep = Isso ia demorar demais: neste tabuleiro, o máximo de lances é { $count }.
    .clause = isso ia demorar demais: neste tabuleiro, o máximo de lances é { $count }
opening-blocked = Neste tabuleiro, quem começa não tem como jogar antes que outro jogador se mexa.
    .clause = neste tabuleiro, quem começa não tem como jogar antes que outro jogador se mexa
opening-stopped = A busca foi interrompida.
    .clause = a busca foi interrompida


## What is wrong with a FEN or a record. These are only ever said after a colon.

fen-too-long = um FEN tem no máximo { $count } caracteres
fen-turn = um FEN começa pelo lado que está na vez, B para as { side-plural } ou W para as brancas, como em { $fen }
fen-lists = um FEN tem uma lista de casas depois do W e outra depois do B, como em { $fen }
fen-item = no FEN, a lista das { side-plural } tem algo que não é uma casa das { game }. Uma casa se escreve assim: { $man }, ou { $king } se tiver uma dama
fen-no-such-square = no FEN, a lista das { side-plural } tem uma casa que não existe nas { game }, em que elas vão de 1 a { $count }
fen-no-such-lettered-square = no FEN, a lista das { side-plural } tem uma casa que não se usa nas { game }, em que só valem as escuras de a1 a h8
fen-twice = o FEN tem duas peças na casa { $square }
fen-empty = o FEN não tem peças

record-move = lance { $number } ({ $move }): { $cause }
record-first-move = { record-move }. Talvez seja outro tipo de damas: se for, diga qual é a variante
record-variant = isso é uma partida de { $variant ->
    [chess] xadrez
    [canadian] damas canadenses
    [czech] damas tchecas
    [turkish] damas turcas
    [thai] damas tailandesas
    [frisian] damas frísias
    [frysk] Frysk!
    [spantsiretti] damas Spantsiretti
    [antidraughts] antidamas
    [breakthrough] damas até a primeira coroação
    [armenian] damas armênias
    [bashni] Bashni
    [dameo] Dameo
    [giveaway] damas perde-ganha
    [lasca] Lasca
    [suicide] damas de quem perde ganha
   *[unknown] outro tipo de damas
}, que o kingme não joga
record-set-up = a posição inicial está errada: { $cause }
record-not-a-number = a etiqueta { $tag } não é um número
record-unknown-finish = a etiqueta Finish tem que ser "one" ou "most"
record-unknown-board = a partida foi jogada no tabuleiro { $board }, que não é conhecido aqui
record-changed-board = a partida foi jogada em outra versão do tabuleiro { $board }, que não é conhecida aqui
record-layout = lance { $number }: { $flaw }
record-header = antes do primeiro lance, { $flaw }
flaw-open-comment = há um comentário que não foi fechado
flaw-open-variation = há uma linha alternativa que não foi fechada
flaw-open-tag = há uma etiqueta que continua aberta depois de { $count } bytes
flaw-new-set-up = as peças são arrumadas de novo no meio dos lances, e o kingme não consegue acompanhar isso
flaw-too-deep = há mais de { $count } linhas alternativas, uma dentro da outra
flaw-too-many-tags = há mais de { $count } etiquetas
flaw-too-long = a partida tem mais de { $count } turnos
flaw-too-many-readings = as capturas até aqui podem ser lidas de mais de { $count } maneiras: escreva o caminho completo delas


## A server's set-up

setup = ### Configuração deste servidor
setup-off = { $setting ->
   *[channel] ⚪ A opção `canal` está desativada: as partidas podem começar em qualquer canal.
    [threads] ⚪ A opção `tópicos` está desativada: as partidas são jogadas no próprio canal.
    [puzzle] ⚪ A opção `problema` está desativada: o problema do dia não é publicado.
    [champion] ⚪ A opção `campeão` está desativada: quem vence um torneio não ganha cargo.
    [variant] ⚪ A opção `variante` está desativada: valem as damas americanas.
}
setup-channel = 🟢 `canal`: as partidas só começam em { $channel } e nos tópicos dele.
setup-threads = 🟢 `tópicos`: cada partida entre pessoas tem seu próprio tópico.
setup-puzzle = 🟢 `problema`: todo dia eu publico um problema em { $channel }.
setup-champion = 🟢 `campeão`: { $role } vai para quem vencer cada torneio semanal ou mensal.
setup-variant = 🟢 `variante`: valem as { game }, a não ser que alguém peça outra variante.
setup-how = -# Para mudar uma opção, use-a em `/setup`. Para desativar uma, escolha-a em `desativar`.
setup-unchecked = ⚠️ Não consegui consultar minhas permissões agora. Use `/setup` de novo para conferir.
setup-channel-gone = Esse canal não existe mais, então isto não faz nada. Escolha outro.
setup-lacks-in = Para isto funcionar, preciso que você me dê { $permissions } em { $channel }.
setup-lacks = Para isto funcionar, preciso que você me dê { $permissions }.
setup-permission = { $permission ->
   *[view-channel] **Ver canal**
    [send-messages] **Enviar mensagens**
    [attach-files] **Anexar arquivos**
    [create-threads] **Criar tópicos públicos**
    [send-in-threads] **Enviar mensagens em tópicos**
    [manage-roles] **Gerenciar cargos**
}
role-gone = Esse cargo não existe mais.
role-powerful = Esse cargo tem permissões, e permissões não podem ser prêmio. Desative todas, ou use um cargo novo sem nenhuma.
role-powerful-in = Esse cargo tem permissões em { $channel }, e permissões não podem ser prêmio. Tire o cargo da lista desse canal, ou use um cargo novo.
role-not-given = Esse cargo não pode ser dado a uma pessoa. Crie um cargo novo, sem permissões.
role-too-high = Esse cargo está acima do meu, então não posso dá-lo a ninguém. Arraste-o para baixo do meu na lista de cargos do servidor.
problem-bad-role = { $fault } Nada mudou.
problem-role-unchecked = Não consegui consultar esse cargo, então nada mudou. Confira se eu estou neste servidor e tente de novo.
problem-not-manager = Só quem tem a permissão Gerenciar servidor pode fazer isso.
problem-only-in-servers = Isso só funciona em um servidor.
problem-set-and-cleared = Você pediu para ativar e também para desativar `{ $option }`. Escolha só uma das duas coisas.
problem-games-channel = Neste servidor, as partidas começam em { $channel }. A gente se vê lá!

thread-name = { game-title }: { $players }
thread-name-round = Rodada { $round }: { $players }
thread-playing = 🧵 { $players } estão jogando. Abra o tópico abaixo para ver o tabuleiro.
thread-played =
    🧵 { $players } jogaram no tópico abaixo.
    { $result }
thread-moved = Essa partida é jogada em { $thread }.
thread-plea = ⚠️ Não consigo criar os tópicos para as partidas desta rodada. Preciso da permissão **Criar tópicos públicos** aqui. Até lá, nenhum relógio corre.

puzzle-post = Toque em **Resolver** para tentar. Só você vai ver seus lances.
puzzle-solvers = 🏅 O problema de ontem foi resolvido por { $players }.
button-solve = Resolver

everyones-games = ### Partidas deste servidor
everyones-games-none = Ninguém está jogando aqui agora. Use `/checkers open:True` para perguntar quem quer jogar.
everyones-games-open = 🟢 **Você pode entrar** · { $game }: { $link }
everyones-games-running = 👀 { $game }: { $link }
everyones-games-partial = -# Não consegui saber quais outros canais você pode ver, então as partidas deles ficaram de fora.

help-tournaments =
    ### Um clube, 1 de 2: os torneios
    - `/tournament` abre um neste canal. Toque em **Entrar** para jogar. Quem abriu toca em **Começar**, a não ser que haja hora marcada.
    - Eu monto os pares de cada rodada e aviso você no tópico da sua partida. Não há dicas, e não dá para desfazer lances.
    - A vitória vale 1 ponto, e o empate, ½. Se não sobrar ninguém para jogar com você, você ganha um ponto de graça.
    - No **suíço**, você enfrenta quem tem pontos parecidos com os seus. No **todos contra todos**, enfrenta todo mundo. No **mata-mata**, quem perde sai.
    - Se você não fizer nenhum lance, perde a partida. Na segunda vez, sai do torneio. O botão **Sair** também tira você dele.
    - **Classificação** mostra os pontos, e **Exportar** entrega todas as partidas.
    - Para uma partida só, experimente `/checkers open:True` ou `/games everyone:True`.
help-setup =
    ### Um clube, 2 de 2: como configurar um servidor
    Quem tem a permissão Gerenciar servidor pode usar `/setup`. Ele mostra estas opções e as permissões de que eu preciso para elas:
    - `canal` reúne todas as partidas em um canal só.
    - `tópicos` dá um tópico a cada partida, para uma pessoa poder jogar várias.
    - `problema` publica um problema por dia.
    - `campeão` é um cargo para quem vence um torneio que se repete: `/tournament repeat:weekly`.
    - `variante` escolhe o tipo de damas que vale quando ninguém pede outro.
    - `idioma` escolhe o idioma das mensagens que todos veem.
    - `desativar` desliga uma destas opções.


## Tournaments

tournament-nameless = Torneio de { game }
tournament-format = { $format ->
   *[swiss] Suíço
    [round-robin] Todos contra todos
    [knockout] Mata-mata
}
tournament-explained = { $format ->
   *[swiss] Em cada rodada você enfrenta alguém com pontos parecidos com os seus. Vence quem fizer mais pontos.
    [round-robin] Cada um joga uma vez com cada um dos outros. Vence quem fizer mais pontos.
    [knockout] Se vencer, você passa para a próxima rodada. Se perder, está fora.
}
tournament-rounds = { $count ->
    [one] { $count } rodada
   *[other] até { $count } rodadas
}
tournament-repeats = { $repeat ->
   *[weekly] toda semana
    [monthly] todo mês
}
tournament-starts = Toque em **Entrar** para jogar. O torneio começa { $when } ({ $date }).
tournament-waits = Toque em **Entrar** para jogar. O torneio tem início quando { $creator } tocar em **Começar**.
tournament-waits-for-moderator = Toque em **Entrar** para jogar. O torneio tem início quando um moderador tocar em **Começar**.
tournament-entrants = { $count ->
    [0] Ninguém entrou ainda. Há { $most } vagas.
   *[other] **Jogadores ({ $count } de { $most }):** { $players }
}
tournament-round = **Rodada { $round } de { $rounds }.** { $count ->
    [0] Nenhuma partida está em andamento.
    [one] Há uma partida em andamento, em um tópico só dela.
   *[other] Há { $count } partidas em andamento, cada uma em seu tópico.
}
tournament-find-game = -# Para achar sua partida, toque no meu aviso ou use `/games`.
tournament-game = { $first } enfrenta { $second }
tournament-more-games = { $count ->
    [one] Há mais uma partida.
   *[other] Há mais { $count } partidas.
}
tournament-byes = { $count ->
    [one] { $players } folga nesta rodada e ganha um ponto de graça.
   *[other] { $players } folgam nesta rodada e ganham um ponto de graça.
}
tournament-won = { $winner } venceu o torneio!
tournament-picture = -# Na imagem, cada jogador aparece com o número da sua colocação. **Classificação** diz quem é quem.
tournament-no-winner = O torneio acabou sem vencedor, porque saiu gente demais.
tournament-cancelled = O torneio foi cancelado.
tournament-too-few = O torneio não aconteceu, porque menos de duas pessoas entraram.
tournament-lapsed = O torneio foi encerrado, porque ninguém deu início a ele.
tournament-one-at-a-time = Este canal já tem um torneio. Você pode abrir outro quando ele acabar, ou em outro canal.
tournament-withdrawn = Você saiu do torneio e não vai ter mais partidas.
tournament-withdrawn-playing = Você saiu do torneio e não vai ter mais partidas. A que você está jogando ainda vale: jogue até o fim ou desista.
tournament-cancel-question =
    Quer cancelar este torneio? As partidas em andamento acabam sem resultado, e ninguém vence. Se ele se repete, isso também para.
    -# Para o torneio continuar, é só ignorar esta mensagem.
tournament-export = { $count ->
    [0] **{ $title }** ainda não tem partidas.
    [one] A única partida de **{ $title }**.
   *[other] As { $count } partidas de **{ $title }**.
}
tournament-export-lacks = { $count ->
    [one] Há mais uma partida que não consigo ler, e ela ficou de fora.
   *[other] Há mais { $count } partidas que não consigo ler, e elas ficaram de fora.
}
button-yes-cancel = Sim, cancelar
button-standings = Classificação
button-export = Exportar

standings = A classificação na rodada { $round } de { $rounds }.
standings-final = A classificação final.
standings-cancelled = A classificação quando o torneio foi cancelado, na rodada { $round }.
standings-tie-breaks = Mesmos pontos? Então valem os números entre parênteses. O primeiro soma os pontos dos seus oponentes (Buchholz). O segundo soma os pontos de quem você venceu e metade dos de quem empatou com você (Sonneborn-Berger).
standings-withdrawn = { $line } · saiu

tournament-needs-channel = Um torneio precisa de um canal de texto em um servidor, onde cada partida possa ter seu próprio tópico. Use `/tournament` lá.
tournament-needs-threads = Cada partida de um torneio tem seu próprio tópico, então preciso das permissões **Criar tópicos públicos** e **Enviar mensagens em tópicos** aqui. Peça a um moderador para me dar as duas.
tournament-needs-manager = Para um torneio se repetir, você precisa da permissão **Gerenciar servidor**. Tire a opção `repetir` para fazer um só.
tournament-long-name = O `nome` de um torneio pode ter até { $most } caracteres.
tournament-bad-rounds = `rodadas` tem que ser um número de 1 a { $most }.
tournament-swiss-only = `rodadas` é só para o suíço. Nos outros formatos, as rodadas dependem do número de jogadores.
tournament-chinese-only = `tabuleiro` é só para damas chinesas.
tournament-checkers-only = `regras` é só para damas.
tournament-server-full = Este servidor já tem { $most } torneios abertos ou em andamento, que é o máximo. Tente de novo quando um deles acabar.
tournament-too-many = Não consigo cuidar de mais torneios ao mesmo tempo. Tente de novo mais tarde.
tournament-started-already = Este torneio já começou.
tournament-over = Este torneio já acabou. Use `/tournament` para abrir outro.
tournament-joined-already = Você já entrou. Eu aviso quando sua primeira partida estiver pronta.
tournament-not-joined = Você não está neste torneio.
tournament-full = Este torneio está lotado: ele tem { $most } vagas.
tournament-needs-two = Um torneio precisa de pelo menos dois jogadores. Cada um tem que tocar em **Entrar**.
tournament-not-creator = Só { $creator } ou alguém com a permissão **Gerenciar mensagens** pode fazer isso.
tournament-not-moderator = Só quem tem a permissão **Gerenciar mensagens** pode fazer isso.
tournament-withdrawn-already = Você já saiu deste torneio.
tournament-nothing-to-leave = Você não vai ter novas partidas, então não precisa sair. Sua colocação continua valendo. Para largar uma partida que você está jogando, toque em **Desistir** no tópico dela.

caption-results = { tournament-format } · { $count } jogadores
caption-swiss = +2 é uma vitória contra quem ficou em 2º lugar.
caption-round-robin = Cada linha mostra os resultados de um jogador contra os outros.
caption-round-robin-byes = Cada linha é um jogador. Uma rodada de folga dá um ponto de graça.
caption-bracket = Cada jogador aparece com sua colocação final.
caption-place = Lugar
caption-round = Rodada
caption-against = Contra
caption-points = Pontos
caption-won = vitória
caption-drew = empate
caption-lost = derrota
caption-bye = folga (um ponto de graça)
alt-cross-table = A tabela de resultados do torneio, com uma linha para cada colocação. Do primeiro ao último, os pontos são { $points }.
alt-bracket = A chave do torneio, em que cada jogador aparece com sua colocação final.
alt-bracket-round = Colocações de quem continua no torneio depois da rodada { $round }: { $places }.


## The touch board. Apart from the answers to Open board, this is plain text.

touch-link-player =
    Aqui está um tabuleiro só seu, onde você pode arrastar as peças. A partida é a mesma, e os botões daqui continuam funcionando.
    -# Não passe o link para ninguém: quem estiver com ele pode jogar por você. Se tocar de novo em Abrir tabuleiro, você recebe um link novo, e este para de funcionar.
touch-link-onlooker = Aqui está um tabuleiro para você assistir a esta partida ao vivo.
touch-off = O tabuleiro interativo foi desativado. Você pode continuar jogando pelos botões.
button-touch-play = Jogar no tabuleiro
button-touch-watch = Assistir no tabuleiro

touch-get-link = Para receber um link novo, toque em “Abrir tabuleiro” embaixo da partida, no chat.
touch-no-token = Falta a última parte deste endereço, então ele não abre nenhuma partida. { touch-get-link }
touch-unknown = Este link está incompleto ou não funciona mais. { touch-get-link }
touch-replaced = Você abriu esta partida de novo, então este link não funciona mais. Use o mais recente.
touch-forgotten = Você pediu para o kingme esquecer você, então este link não funciona mais.
touch-erased = As partidas deste servidor foram apagadas, então este link não funciona mais.
touch-expired = Esta partida terminou há mais de um dia, então este link não funciona mais.
touch-elsewhere = Esta partida não está mais neste endereço. { touch-get-link }
touch-unavailable = O kingme não consegue ler esta partida agora. Tentando de novo…
touch-too-many-own = Você está com tabuleiros demais abertos. Feche um, e este vai abrir.
touch-too-many = Há tabuleiros demais abertos agora. Tentando de novo… Enquanto isso, você pode jogar no chat.

touch-man = pedra { side-feminine }
touch-king = dama { side-feminine }
touch-peg = peça { side-feminine }

touch-bot = Bot { side-masculine }
touch-turn = Vez das { side-plural }
touch-turn-jump = As { side-plural } têm que capturar
touch-turn-bot = As { side-plural } estão pensando…
touch-your-move = Sua vez
touch-your-jump = Sua vez: você tem que capturar
touch-place-left = { place }, { departure }
touch-refused = { $question ->
   *[draw] O empate foi recusado.
    [undo] A proposta de desfazer o lance foi recusada.
}
touch-rematch-offered = { $player } quer uma revanche!
touch-rematch-off = Não vai ter revanche.
touch-rematch-begun = A revanche começou. Para vê-la, toque em “Abrir tabuleiro” embaixo dela, no chat.


## The touch board's own words. The page fills in each value by itself, so these have no selectors.

page-connecting = Conectando…
page-needs-script = Este tabuleiro precisa de JavaScript.
page-reconnecting = A conexão caiu. Tentando de novo…
page-flip = Virar
page-sound = Som
page-cancel = Cancelar
page-board = Tabuleiro
page-moves = Lances
page-no-moves = Nenhum lance ainda
page-first = Posição inicial
page-previous = Lance anterior
page-next = Próximo lance
page-latest = Último lance
page-looking-back = Esta é uma posição anterior.
page-back-to-game = Voltar à partida
page-which-way = Por onde você quer capturar?
page-many-ways = Por onde? Toque em uma peça que você quer capturar, ou escolha uma captura aqui.
page-queued = Seu próximo lance está preparado: de { $from } para { $to }.
page-queue-dropped = O lance que você tinha preparado não pode mais ser feito.
page-stuck = Essa peça não tem para onde ir.
page-must-jump = Você tem que capturar com uma peça marcada com um círculo.
page-turn-help = Arraste para girar o tabuleiro. Use dois dedos ou a rolagem para aproximar e afastar.
page-keys = As setas do teclado vão de casa em casa, e Tab passa pelas suas opções. Enter escolhe uma peça ou faz o lance. Esc solta a peça.
page-empty = { $place }, vazia
page-holds = { $place }, { $piece }
page-target = { $place }, jogar aqui
page-picked = Você escolheu { $place }. Essa peça pode ir para { $targets }.
page-days = { $days }d { $hours }h
page-hours = { $hours }h { $minutes }min


## Help

help-topic = { $topic ->
   *[commands] Comandos
    [checkers] Damas
    [variants] Variantes
    [chinese-checkers] Damas chinesas
    [boards] Tabuleiros
    [draws] Empates e relógios
    [ratings] Pontuações
    [club] Torneios
    [privacy] Privacidade
}
button-play-beginner = Jogar com o bot iniciante

help-commands = ### Damas e damas chinesas, aqui mesmo
help-start = **Para começar**
help-play = **Para jogar**
help-more = **E mais**
help-lessons = Não conhece um jogo? Toque no nome dele abaixo.

help-variants =
    ### As variantes de damas
    { $lines }
    Escolha uma com `/checkers variant`, ou toque no nome dela para aprender.
help-variant = - **{ game-title }**: { variant-rules }.

lesson-heading = ### { game-title }, { $page } de { $pages }: { $part ->
   *[moving] como andar
    [jumping] como capturar
    [safe-kings] pedras e damas
    [most-pieces] a lei da maioria
    [equal-jumps] a lei da qualidade
    [crowning] a última fileira
    [kings] a dama
    [king-jumps] como a dama captura
}
lesson-moving =
    Você vence se capturar ou bloquear todas as peças do outro lado. As { side-plural } começam.
    A peça comum se chama **pedra**. Ela dá **um passo para a frente, na diagonal**, até uma casa { $shade ->
       *[dark] escura
        [light] clara
    } que esteja vazia.
    { $squares ->
       *[numbers] As casas são numeradas
        [letters] Cada casa tem uma letra e um número
    }, e cada lance tem um botão: `{ $move }` leva a peça da casa { $from } para a casa { $to }.
lesson-jumps-forward =
    Para capturar uma peça, **salte por cima dela** até a casa vazia logo atrás. A pedra só captura para a frente.
    { $duty } Se a mesma peça puder capturar de novo, ela tem que continuar: aqui, `{ $move }` captura duas.
lesson-jumps-backwards =
    Para capturar uma peça, **salte por cima dela** até a casa vazia logo atrás. A pedra captura **para a frente e também para trás**.
    { $duty } Se a mesma peça puder capturar de novo, ela tem que continuar: aqui, `{ $move }` captura duas.
lesson-must-jump = **Se der para capturar, você tem que capturar.**
lesson-must-jump-any = **Se der para capturar, você tem que capturar**, mas pode escolher qual captura fazer.
lesson-may-jump = **A captura nunca é obrigatória**, e você não perde nada se fizer outro lance.
lesson-safe-kings =
    {"**"}Uma pedra não pode capturar uma dama.** Só outra dama pode.
    Por isso, aqui a única captura é `{ $move }`, por cima da pedra.
lesson-most-pieces =
    Quando há mais de uma captura possível, **você tem que capturar o maior número de peças**. A dama conta como uma peça.
    Aqui uma pedra poderia capturar uma peça, mas `{ $move }` captura duas, então esse é o seu único lance.
lesson-with-king =
    Se dois lances capturam o mesmo número de peças, **você tem que capturar com uma dama**, e não com uma pedra. Aqui, o lance é `{ $move }`.
    Se ainda der para escolher, capture **o maior número de damas**. Se continuar igual, faça o lance que captura uma dama **mais cedo**.
lesson-most-kings =
    Se dois lances capturam o mesmo número de peças, **você tem que capturar o maior número de damas**.
    Aqui qualquer uma das duas pedras poderia capturar uma peça, mas `{ $move }` captura uma dama, então esse é o seu único lance.
lesson-on-as-a-man =
    A pedra que **termina** o lance na última fileira é **coroada** e vira dama.
    Se ela puder continuar capturando dali, tem que continuar, e **segue sendo pedra**: aqui, `{ $move }` não faz dama.
lesson-on-as-a-king =
    A pedra que chega à última fileira é **coroada** na hora.
    Se ela chegou lá capturando e uma dama poderia capturar mais, tem que **continuar como dama** no mesmo lance: aqui, `{ $move }`.
lesson-crowning = { $crowning ->
   *[stops] A pedra que chega à última fileira é **coroada**, e o lance dela termina ali.
    [told] Uma peça coroada é uma dama.
}
lesson-short-kings =
    { lesson-crowning }
    A **dama** anda e captura para a frente e para trás, mas ainda uma casa por vez.
    { lesson-ending }
lesson-flying-kings =
    { lesson-crowning }
    A **dama voa**: anda quantas casas você quiser em uma diagonal, para a frente ou para trás, desde que o caminho esteja livre.
lesson-flying-jumps =
    A dama captura uma peça **de qualquer distância** e cai em qualquer casa vazia atrás dela. Se de uma dessas casas der para capturar de novo, é nela que a dama tem que cair: aqui, `{ $move }`.
    As peças que você captura ficam no caminho até o lance acabar, e nenhuma pode ser saltada duas vezes.
    { lesson-ending }
lesson-ending = Quem fica sem lances perde. Se nenhum lado conseguir vencer, proponha empate com `/draw`. Eu sempre aceito depois de { $count } lances de cada lado movendo só damas, sem nenhuma captura.

help-chinese-race =
    ### Damas chinesas, 1 de 3: a corrida
    Atravesse o tabuleiro! Leve suas peças até a **ponta oposta** da estrela antes de todo mundo. Aqui nada é capturado.
    Na sua vez, mova uma peça. Ela pode dar um **passo** para qualquer casa vazia ao lado.
    São dois toques: primeiro na casa da peça, como `d1`, e depois na casa para onde ela vai.
help-chinese-hops =
    ### Damas chinesas, 2 de 3: os saltos
    Em vez de dar um passo, a peça pode **saltar** uma vizinha de qualquer cor e cair na casa vazia logo atrás.
    Ela pode **saltar várias vezes** no mesmo lance, mudar de direção e parar quando você quiser. Por isso, deixe espaços entre suas peças: elas viram uma escada para as que vêm atrás.
    Quando você escolhe uma peça, todas as casas que ela alcança ficam marcadas. Na imagem, `l5` aparece como `L5`.
help-chinese-finishing =
    ### Damas chinesas, 3 de 3: a chegada
    Leve **suas peças para o outro lado**, até a ponta oposta à sua base. Essa é a sua meta, e vence quem encher a própria meta primeiro.
    Há outras peças no caminho? Você também termina se a sua meta estiver **cheia e mais da metade das peças nela forem suas**.
    Com três ou mais jogadores, os outros continuam jogando pelas próximas colocações.
    Ficar na base para bloquear não adianta. Se ninguém chegar mais perto da meta em 20 lances de cada lado, a partida acaba. Aí vence quem estiver a menos passos dela.
    Um conselho: não deixe nenhuma peça para trás. Sem nada para saltar, a caminhada dela fica longa.
help-sphere =
    ### Tabuleiros, 1 de 2: a esfera
    `/chinese-checkers board:sphere` é uma corrida de um polo ao outro, e vale ir por qualquer lado.
    A bola mostra onde estão suas peças, e os botões **Girar** fazem a bola rodar. As setinhas apontam o caminho até a sua meta. O mapa mostra todas as casas de uma vez. As mais apagadas são cópias de casas da outra metade.
    As casas formam anéis, e cada anel tem uma letra: o `a` fica no polo das vermelhas. Algumas casas têm só cinco vizinhas. Quando você salta uma delas, tem dois lugares para cair.
help-other-boards =
    ### Tabuleiros, 2 de 2: os outros
    - `estrela` e `estrela-pequena` são para 2, 3, 4 ou 6 jogadores.
    - `esfera-de-seis` é uma bola para os mesmos números de jogadores. Vá até as casas da sua cor, do outro lado.
    - `losango` é a estrela sem as pontas dos lados, e `anel`, o da imagem, é para partidas rápidas.
    - `toroide` tem forma de rosquinha: você sai por um lado do mapa e volta pelo outro.
    Com dois jogadores, dá para escolher o número de `peças`. Quem cuida deste bot pode adicionar mais tabuleiros.
help-draws =
    ### Empates e relógios
    - **Propor empate** pergunta aos outros se querem empatar. Eles podem responder enquanto não jogarem. Depois de um não, espere 5 lances. Para retirar a proposta, toque no botão de novo.
    - Eu respondo na hora. Se achar que posso vencer, digo não.
    - Nas damas, sempre aceito quando a mesma posição aparece três vezes. Também aceito depois de 40 lances de cada lado movendo só damas, sem nenhuma captura. Quando as damas voam, bastam de 15 a 25 lances.
    - Depois de tantos lances de dama, **Desistir** também deixa você sair sem que ninguém vença ou perca.
    - Com `regras:Torneio`, as pessoas também não podem recusar esses empates. Além disso, as damas americanas começam com três lances sorteados.
    - Você tem um dia para cada lance, ou uma semana contra mim, a não ser que escolha outro `relógio`. Se o seu tempo acabar, você perde. Seu relógio para enquanto eu estou fora do ar.
    - Para uma partida rápida, escolha 15 ou 30 segundos por lance. `3+2` dá 3 minutos para a partida inteira e soma 2 segundos a cada lance seu. `5+3` e `10+5` duram mais. Em uma partida rápida, você tem um minuto para o primeiro lance, e seu relógio espera o tabuleiro chegar.
    - Se você estiver ausente, eu aviso quando for a sua vez. Dá para desativar isso em `/settings`.
help-ratings =
    ### Pontuações, dicas e revisões
    - Sua **pontuação** é um número que sobe quando você vence e desce quando você perde.
    - Uma partida é **ranqueada**, ou seja, vale pontuação, quando duas pessoas jogam em um servidor, da posição normal, e cada uma faz 3 lances. Para uma partida amistosa, comece com `ranqueada:False`.
    - Cada servidor tem suas pontuações para cada jogo e cada variante de damas. Elas começam em 1500 e têm um ? até você jogar o bastante.
    - As mesmas duas pessoas podem jogar três partidas ranqueadas por dia, sem contar as de torneio.
    - Para ganhar uma **medalha** em `/leaderboard`, você precisa de cinco partidas ranqueadas, contra pelo menos duas pessoas. **Este mês** recomeça todo mês.
    - As partidas contra mim mudam sua **pontuação de treino**, a não ser que você peça uma dica ou desfaça um lance. Com `nível:Automático` eu me ajusto a ela, para você vencer mais ou menos metade das vezes.
    - `/stats player` mostra o placar de alguém contra você.
    - `/hint` mostra o meu lance e conta isso ao seu oponente. Aí a partida só é ranqueada se você perder.
    - `/undo` desfaz seu último lance. Eu sempre deixo. Uma pessoa pode recusar e, se ela aceitar, a partida deixa de ser ranqueada.
    - **Revisar** passa por uma partida terminada e marca os erros. `/review` também aceita um registro PDN de qualquer lugar.
    - **Reprise** publica a partida como uma animação.
help-privacy =
    ### Privacidade
    Eu não consigo ler suas mensagens: só vejo os comandos e botões que você usa.
    Junto com seu ID e seu nome do Discord, eu guardo:
    - as partidas que você joga, os desafios que recebe e seus torneios
    - suas pontuações e seus resultados, e seu placar contra cada oponente
    - os problemas que você tentou, suas pontuações em problemas e sua sequência de dias
    - suas preferências, se você resolveu o problema do dia de um servidor e se tem o título de campeão dele
    Também guardo cada link que **Abrir tabuleiro** dá a você, até um dia depois da partida. Não passe o link para ninguém: quem estiver com ele pode jogar por você.
    `/forget-me` apaga tudo isso na hora, e minhas cópias de segurança esquecem você em até uma semana.
    Se algo der errado, fale com quem cuida deste bot: o perfil do bot explica como.


## Commands

option-opponent = Quem desafiar. Deixe vazio para jogar com o bot, ou escolha seu nome para jogar por todos os lados
option-level = O nível de jogo do bot (padrão: médio)
option-first = Quem começa (padrão: você contra o bot, e cara ou coroa contra uma pessoa)
option-clock = Tempo por partida ou por lance (padrão: 1 dia por lance, ou 7 dias contra o bot)
option-variant = Qual tipo de damas (padrão: americanas, se este servidor não tiver escolhido outro)
option-open = Deixa qualquer pessoa daqui aceitar o desafio
option-rated = Escolha False para uma partida amistosa, que não muda as pontuações
option-players = Quantos jogam (padrão: 2)
option-board = O tabuleiro: estrela (padrão), esfera, anel e outros
option-game-id = Qual partida (padrão: a última que você jogou aqui)
option-game-kind = Qual jogo (padrão: damas)
shared-choices = { $choice ->
    [game-checkers] Damas
    [game-chinese-checkers] Damas chinesas
    [variant-american] Americanas (damas inglesas)
    [variant-free-jump] Captura livre: americanas, mas sem captura obrigatória
    [variant-international] Internacionais: 10×10, com damas que voam
    [variant-russian] Russas (shashki)
    [variant-brazilian] Brasileiras: regras internacionais em 8×8
    [variant-pool] Damas pool
    [variant-italian] Italianas
    [variant-spanish] Espanholas e portuguesas
    [level-auto] Automático: uma partida à sua altura
    [level-beginner] Iniciante
    [level-easy] Fácil
    [level-medium] Médio
    [level-hard] Difícil
    [level-expert] Especialista
    [level-master] Mestre
    [first-me] Eu
    [first-opponent] Meu oponente
    [first-random] Sortear
    [clock-3-2] 3+2: 3 minutos para cada lado, mais 2 segundos por lance
    [clock-5-3] 5+3: 5 minutos para cada lado, mais 3 segundos por lance
    [clock-10-5] 10+5: 10 minutos para cada lado, mais 5 segundos por lance
    [clock-15s] 15 segundos por lance
    [clock-30s] 30 segundos por lance
    [clock-1m] 1 minuto por lance
    [clock-5m] 5 minutos por lance
    [clock-1h] 1 hora por lance
    [clock-1d] 1 dia por lance
    [clock-3d] 3 dias por lance
    [clock-7d] 7 dias por lance
   *[other] { $choice }
}

command-checkers = Jogue damas com um amigo ou com o bot
    .help = Com `/checkers` você joga comigo. Use `oponente` para desafiar um amigo, ou `aberta` para desafiar qualquer pessoa. Escolha seu nome para jogar pelos dois lados. Em `variante` estão as brasileiras, as internacionais e outras.
    .opponent = { option-opponent }
    .level = { option-level }
    .first = { option-first }
    .clock = { option-clock }
    .open = { option-open }
    .rated = { option-rated }
    .variant = { option-variant }
    .rules = Regras de torneio: partida travada pode dar empate, e as americanas têm abertura sorteada
    .position = Comece da posição que quiser, com um FEN como B:W21,22,K23:B1,2
    .choices = { $choice ->
        [rules-standard] Normais
        [rules-tournament] Torneio
       *[other] { shared-choices }
    }
command-chinese-checkers = Jogue damas chinesas com amigos ou bots, em uma estrela, uma esfera ou outro tabuleiro
    .help = `/chinese-checkers` funciona do mesmo jeito, e com `jogadores` cabem até seis. `convidar` guarda as vagas para seus amigos.
    .opponent = { option-opponent }
    .level = { option-level }
    .first = { option-first }
    .clock = { option-clock }
    .open = { option-open }
    .rated = { option-rated }
    .players = { option-players }
    .board = { option-board }
    .invite = Para 3 ou mais jogadores: @mencione as únicas pessoas que podem entrar
    .pegs = Para dois jogadores: quantas peças cada um tem, até um quinto das casas
    .choices = { shared-choices }
command-move = Digite um lance na sua partida deste canal
    .help = Toque nos botões embaixo do tabuleiro ou digite `/move`. Se aparecer **Abrir tabuleiro**, lá você pode arrastar as peças.
    .move = Por exemplo, 11-15 ou c3-e7
command-board = Traga o tabuleiro de uma partida para o fim do chat
    .help = `/board` traz o tabuleiro para o fim do chat.
    .player = De quem é a partida (padrão: a sua)
command-draw = Proponha ou aceite um empate
    .help = `/draw` propõe empate.
command-resign = Desista da sua partida deste canal
    .help = Com `/resign` você desiste.
command-hint = Veja em particular o que o bot jogaria. Seu oponente fica sabendo
    .help = `/hint` mostra o que eu jogaria.
command-undo = Desfaça seu último lance, ou peça para desfazer
    .help = `/undo` desfaz seu lance.
command-export = Receba o registro de uma partida em um arquivo PDN
    .help = `/export` entrega o registro de uma partida.
    .game = { option-game-id }
command-review = Aprenda com os erros de uma partida terminada, ou analise uma posição
    .help = `/review` mostra os erros de uma partida.
    .game = { option-game-id }
    .pdn = Cole aqui o registro de uma partida
    .file = Um arquivo PDN de até 1 MB
    .position = Uma posição de damas para analisar, no formato FEN
    .variant = Qual tipo de damas, se o registro não disser (padrão: americanas)
    .choices = { shared-choices }
command-watch = Assista a uma partida entre bots
    .help = `/watch` põe os bots para jogar entre si.
    .game = { option-game-kind }
    .variant = { option-variant }
    .level = { option-level }
    .board = { option-board }
    .players = { option-players }
    .choices = { shared-choices }
command-opening = Veja a melhor abertura das damas chinesas, ou explore as aberturas das damas
    .help = `/opening` mostra os melhores lances iniciais.
    .game = Qual jogo (padrão: damas chinesas)
    .board = { option-board }
    .moves = Quantos lances (padrão: 5)
    .choices = { shared-choices }
command-puzzle = Resolva o problema de damas do dia, ou um do seu nível
    .help = `/puzzle` tem um problema novo por dia. Use `jogo` para ver mais.
    .game = Um problema deste jogo, de acordo com sua pontuação em problemas
    .theme = Um problema com esta ideia, de acordo com sua pontuação em problemas
    .choices = { $choice ->
        [theme-two-for-one] Damas: duas por uma
        [theme-three-for-two] Damas: três por duas
        [theme-big-jump] Damas: grande captura
        [theme-sacrifice] Damas: sacrifício
        [theme-in-and-out] Damas: entra e sai
        [theme-crowning] Damas: coroação
        [theme-king-jump] Damas: captura com dama
        [theme-endgame] Damas: final
        [theme-fewest-moves] Damas chinesas: mínimo de lances
        [theme-long-hop] Damas chinesas: salto longo
        [theme-make-room] Damas chinesas: abrir espaço
        [theme-step-back] Damas chinesas: passo para trás
       *[other] { shared-choices }
    }
command-practice = Treine como vencer um final de damas contra um bot que não erra
    .help = `/practice` dá um final para você vencer.
    .theme = Qual final (padrão: duas damas contra uma)
command-games = Veja todas as suas partidas em andamento, onde quer que estejam
    .help = `/games` lista suas partidas ou, com `todos`, as do servidor.
    .everyone = Lista os desafios abertos e as partidas do servidor inteiro
command-stats = Veja as pontuações e os resultados de alguém neste servidor
    .help = `/stats` mostra seus resultados.
    .player = De quem (padrão: os seus). Também mostra o placar dessa pessoa contra você
command-leaderboard = Veja as pontuações deste servidor
    .help = `/leaderboard` mostra quem joga melhor aqui.
    .game = { option-game-kind }
    .variant = { option-variant }
    .period = Quais partidas contam (padrão: todas, desde o início)
    .choices = { $choice ->
        [period-all] Desde o início
        [period-month] Este mês
       *[other] { shared-choices }
    }
command-settings = Escolha seu idioma, a aparência dos tabuleiros e se quer receber avisos
    .help = `/settings` muda o idioma, os tabuleiros e os avisos.
    .language = O idioma em que eu falo com você (padrão: o mesmo do seu Discord)
command-forget-me = Apague seu nome e seu ID de tudo o que o kingme guarda
    .help = `/forget-me` apaga seus dados.
command-help = Aprenda os jogos e os comandos
    .help = `/help` ensina as regras.
    .topic = O que você quer aprender
    .choices = { $choice ->
        [topic-commands] Comandos
        [topic-checkers] Como jogar damas
        [topic-variants] As variantes de damas: brasileiras, internacionais e outras
        [topic-chinese-checkers] Como jogar damas chinesas
        [topic-boards] A esfera e outros tabuleiros
        [topic-draws] Empates e relógios
        [topic-ratings] Pontuações, dicas e revisões
        [topic-club] Torneios e configuração do servidor
        [topic-privacy] Privacidade
       *[other] { $choice }
    }
command-end-game = Encerre uma partida que você não está jogando. Ela não será ranqueada
    .help = Com `/end-game`, um moderador encerra uma partida.
    .player = Um dos jogadores dela (necessário se houver várias partidas aqui)
command-setup = Configure o canal de partidas, os tópicos, o problema do dia, o campeão, a variante e o idioma
    .help = `/setup` configura um servidor.
    .channel = As partidas só começam neste canal
    .threads = Cria um tópico para cada partida entre pessoas
    .puzzle = Publica um problema por dia neste canal
    .champion = Um cargo sem permissões, para quem vencer cada torneio que se repete
    .variant = O tipo de damas que vale quando ninguém pede outro
    .language = O idioma das partidas e das mensagens que todos veem aqui
    .clear = Desativa de novo uma destas opções
    .choices = { shared-choices }
command-tournament = Abra um torneio neste canal, ou veja o que já existe aqui
    .help = `/tournament` abre um torneio para todos.
    .format = Como os pares são formados (padrão: suíço)
    .game = { option-game-kind }
    .board = Para damas chinesas: estrela (padrão), esfera, anel e outros
    .rules = Para damas. Torneio: partida travada pode dar empate, e as americanas têm abertura sorteada
    .variant = { option-variant }
    .clock = Tempo por lance ou por partida (padrão: 1 dia por lance)
    .rated = Escolha False para um torneio amistoso, que não muda as pontuações
    .rounds = Para o suíço: quantas rodadas (padrão: as necessárias para haver um vencedor)
    .name = Como ele vai se chamar, em até 60 caracteres
    .starts = Quando ele começa sozinho (padrão: quando você tocar em Começar)
    .repeat = Repete o torneio toda semana ou todo mês. Exige a permissão Gerenciar servidor
    .choices = { $choice ->
        [format-swiss] Suíço: poucas rodadas para todos, até 64 jogadores
        [format-round-robin] Todos contra todos: cada um enfrenta todos os outros, até 16 jogadores
        [format-knockout] Mata-mata: quem perde sai, até 64 jogadores
        [rules-standard] Normais
        [rules-tournament] Torneio
        [starts-15m] Daqui a 15 minutos
        [starts-1h] Daqui a 1 hora
        [starts-1d] Daqui a 1 dia
        [starts-3d] Daqui a 3 dias
        [starts-7d] Daqui a 7 dias
        [repeat-weekly] Toda semana
        [repeat-monthly] Todo mês
       *[other] { shared-choices }
    }


## Reviews, analysis and puzzles on the touch board

touch-link-study =
    Aqui está um tabuleiro só seu, onde você pode passar pelos lances e arrastar as peças.
    -# O link funciona por um dia, ou até você abrir outra revisão ou análise aqui.
touch-link-puzzle =
    Aqui está um tabuleiro só seu, onde você pode resolver este problema arrastando as peças. Vale do mesmo jeito que aqui.
    -# Não passe o link para ninguém: quem estiver com ele pode tentar problemas por você. Ele funciona por um dia, ou até você abrir outro problema aqui.
button-touch-study = Ver no tabuleiro
button-touch-solve = Resolver no tabuleiro
button-back-to-puzzle = Voltar ao problema
touch-study-replaced = Você abriu um tabuleiro mais novo, então este link não funciona mais. Use o mais recente.
touch-study-expired = Este link tem mais de um dia, então não funciona mais. Para receber outro, toque em “Abrir tabuleiro” no chat.
touch-finding-mistakes = Procurando erros…
touch-finding-lines = Procurando os melhores lances…
touch-review-guide = Mova qualquer peça para testar suas próprias ideias.
page-gauge = Quem está na frente
page-graph = Como foi a partida
page-best-lines = Bons lances
page-fen = FEN
page-mistake = { $said } Isso foi um erro.
page-blunder = { $said } Isso foi um erro grave.


## The language itself

language-name = Português (Brasil)
language-locales = pt-BR
language-from = de
language-to = para a


## The names of commands, options and boards

name-of-command =
    .checkers = damas
    .chinese-checkers = damas-chinesas
    .tournament = torneio
    .move = lance
    .board = tabuleiro
    .draw = empate
    .resign = desistir
    .hint = dica
    .undo = desfazer
    .export = exportar
    .review = revisar
    .watch = assistir
    .opening = abertura
    .puzzle = problema
    .practice = treinar
    .games = partidas
    .stats = estatísticas
    .leaderboard = ranking
    .settings = preferências
    .forget-me = me-esqueça
    .help = ajuda
    .end-game = encerrar-partida
    .setup = configurar
name-of-option =
    .board = tabuleiro
    .champion = campeão
    .channel = canal
    .clear = desativar
    .clock = relógio
    .everyone = todos
    .file = arquivo
    .first = quem-começa
    .format = formato
    .game = jogo
    .invite = convidar
    .language = idioma
    .level = nível
    .move = lance
    .moves = lances
    .name = nome
    .open = aberta
    .opponent = oponente
    .pdn = pdn
    .pegs = peças
    .period = período
    .player = jogador
    .players = jogadores
    .position = posição
    .puzzle = problema
    .rated = ranqueada
    .repeat = repetir
    .rounds = rodadas
    .rules = regras
    .starts = início
    .theme = tema
    .threads = tópicos
    .topic = assunto
    .variant = variante
name-of-board =
    .star = estrela
    .small-star = estrela-pequena
    .diamond = losango
    .ring = anel
    .sphere = esfera
    .six-sphere = esfera-de-seis
    .torus = toroide


## Choosing a language

choice-language-auto = O mesmo do meu Discord
settings-language = Seu idioma é **{ $language }**. Para mudar, use `/settings language`.
settings-language-auto = Seu idioma acompanha o do seu Discord: **{ $language }**. Para mudar, use `/settings language`.
setup-language = 🟢 `idioma`: as novas partidas e as outras mensagens para todos ficam em **{ $language }**.
setup-language-off = ⚪ A opção `idioma` está desativada: cada partida fica no idioma de quem a começa.


## The playground, a chat on one's own computer, where a seat is a pretend person. This is plain text.

playground-seat = Assento { $number }
playground-yes = Sim
playground-no = Não
playground-me = eu

playground-unknown-command = Esse comando não existe. Digite / para ver todos.
playground-chatter = Neste chat só está o bot. Digite um lance, como 11-15, ou / para ver os comandos.
playground-for-moderators = /{ $command } é para moderadores: mude para o assento 4.
playground-no-options = /{ $command } não tem opções.
playground-no-such-option = Escreva cada opção como nome:valor. As opções de /{ $command } são { $options }.
playground-option-twice = A opção { $option } aparece duas vezes.
playground-option-missing = A opção { $option } é obrigatória.
playground-option-too-long = A opção { $option } pode ter no máximo { $most } caracteres.
playground-option-seats = Na opção { $option } vão nomes de assentos, como @{ $first } @{ $second }.
playground-option-one-of = A opção { $option } tem que ter um destes valores: { $values }.
playground-option-number = A opção { $option } tem que ser um número inteiro de { $least } a { $most }.
playground-option-person = A opção { $option } tem que ser o nome de um assento, “{ playground-me }” ou kingme.
playground-option-upload = A opção { $option } tem que ser escolhida no formulário do comando: digite / e escolha o comando.
playground-too-many-seats = Pode haver { $most } assentos ao todo.
playground-no-such-seat = Esse assento não existe.
playground-unfit-name = Um nome tem no máximo { $most } caracteres, em uma linha só.
playground-unsaved = Não foi possível salvar os assentos: { $cause }.
playground-message-gone = Essa mensagem não existe mais.
playground-thread-gone = Esse tópico não existe mais.
playground-no-answer = O kingme não respondeu. Talvez o registro de atividades dele diga por quê.
playground-no-file = Essa mensagem não tem arquivo.
playground-not-private = Só dá para ignorar mensagens particulares.
playground-cannot-open = Não dá para abrir essa partida.


## The playground's page. It fills in each value by itself, so these have no selectors: word them to suit any number.

playground-page-title = Área de testes do kingme
playground-page-subtitle = testes
playground-page-welcome = Damas e damas chinesas
playground-page-about = Este é o bot kingme do jeito que ele joga no Discord, só que rodando no seu computador. Escolha um jogo e toque nos botões embaixo do tabuleiro, ou toque no próprio tabuleiro para arrastar as peças. Cada assento joga uma partida por vez e pode desafiar outro.
playground-page-needs-script = A área de testes precisa de JavaScript.
playground-page-offline = O kingme não está rodando. Inicie-o de novo, e suas partidas vão voltar.
playground-page-unreachable = Não foi possível se conectar ao kingme.

playground-page-seat = { playground-seat }
playground-page-seats = Assentos
playground-page-playing-as = Você está jogando como
playground-page-play-as = Jogar como { $name }
playground-page-you = { $name } (você)
playground-page-someone = alguém
playground-page-moderator = moderador
playground-page-champion = campeão
playground-page-pinged = tem um aviso
playground-page-rename = Renomear
playground-page-rename-seat = Renomear o assento { $number }
playground-page-name = Nome
playground-page-add-seats = Adicionar assentos
playground-page-add-seats-about = Assentos até agora: { $count }. Pode haver { $most }, o bastante para lotar um /tournament.
playground-page-how-many = Quantos a mais?
playground-page-add = Adicionar

playground-page-new = Nova
playground-page-type-a-move = Seu lance
playground-page-send = Enviar
playground-page-line = Um lance ou um comando
playground-page-all-commands = Todos os comandos
playground-page-suggestions = Sugestões
playground-page-default = Padrão
playground-page-cancel = Cancelar

playground-page-messages = Mensagens
playground-page-new-messages = Novas mensagens ↓
playground-page-thinking = kingme está pensando…
playground-page-used = usou { $command }
playground-page-only-you = Só você pode ver isto
playground-page-dismiss = Ignorar
playground-page-download = Baixar { $file }
playground-page-full-size = Abrir em tamanho real
playground-page-go-to-game = ir para a partida
playground-page-message-gone = Essa mensagem não existe mais. /board mostra de novo uma partida em andamento.
playground-page-only-here = Só na área de testes
playground-page-join-all = Entrar com todos os assentos ({ $count })
playground-page-channels = Canais
playground-page-channels-and-threads = Canais e tópicos
playground-page-back-to-channel = Voltar ao canal
playground-page-unread = { $count } para ler
playground-page-deleted = excluído

playground-page-tap-the-board = Toque no tabuleiro para arrastar as peças
playground-page-open-touch = Abrir o tabuleiro interativo
playground-page-touch-board = O tabuleiro interativo
playground-page-board = O tabuleiro
playground-page-back-to-chat = ← Voltar ao chat

playground-page-start = Escolha como começar
playground-page-start-more = Para ver níveis, relógios e outros tabuleiros, toque em / e escolha um jogo.
playground-page-checkers = Damas
playground-page-checkers-detail = Contra o bot
playground-page-variants = Mais damas
playground-page-variants-detail = Brasileiras, internacionais e outras
playground-page-chinese = Damas chinesas
playground-page-chinese-detail = Contra o bot, na estrela
playground-page-sphere = A esfera
playground-page-sphere-detail = Damas chinesas em uma bola
playground-page-one-screen = Dois na mesma tela
playground-page-one-screen-detail = Damas, um de cada vez
playground-page-challenge = Desafie um assento
playground-page-challenge-detail = Depois mude para ele e aceite
playground-page-puzzle = Problema do dia
playground-page-puzzle-detail = Encontre o lance vencedor
playground-page-watch = Assista aos bots
playground-page-watch-detail = Seis deles na estrela
playground-page-tournament = Um torneio
playground-page-tournament-detail = Entre assentos, com um tópico por partida
playground-page-learn = Aprenda a jogar
playground-page-learn-detail = As regras e os comandos
