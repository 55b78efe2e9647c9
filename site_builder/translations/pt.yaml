# Model-translated, and not yet checked by a native speaker.
“ ” ‘ ’: “ ” ‘ ’
'{name} et al.': '{name} et al.'
'{first} and {second}': '{first} e {second}'
Messages: Mensagens
Dismiss: Fechar
Loading Python: Carregando o Python
Not now: Agora não
Note {n}: Nota {n}
More: Mais
Copy link to figure {n} as it is now: Copiar o link da figura {n} como está agora
Copy link: Copiar link
Restore original: Restaurar o original
This is still the author’s version. The one that you opened needs Python, and will follow.: Esta ainda é a versão original. A que você abriu precisa do Python e virá em seguida.
Figure {n}: Figura {n}
'{n} of {all}': '{n} de {all}'
Link to this step: Link para este passo
Go to the figure: Ir para a figura
Link to this exercise: Link para este exercício
Exercise {n}: Exercício {n}
Done: Feito
Continue: Continuar
Start: Começar
Show me: Ver a solução
See the code of figure {n}: Ver o código da figura {n}
Clear progress: Apagar o progresso
Guess first: Adivinhe primeiro
Check yourself: Confira
Yes.: Sim.
Not this time.: Desta vez, não.
Not quite.: Não exatamente.
'Answer:': 'Resposta:'
Equation {n}: Equação {n}
Light up {part}: Destacar {part}
Contents: Índice
From {title}: De {title}
Scroll for the next step: Role para ver o próximo passo
Where you are: Onde você está
The figures here are stills. To use them takes a browser from 2023 or later, with scripts turned on.: Aqui as figuras são imagens fixas. Para usá-las é preciso um navegador de 2023 ou posterior, com scripts ativados.
References: Referências
Cite this: Como citar
Download the essay as one file: Baixar o ensaio em um só arquivo
({n} MB). It works with no network.: ({n} MB). Funciona sem rede.
Licences and notices: Licenças e avisos
Put a figure in your own page: Inserir uma figura na sua página
Escape, then Tab, leaves it.: Escape, depois Tab, para sair.
Back to yours: Voltar à sua
Undo: Desfazer
Stop: Parar
To move this, slide sideways, or hold it a moment first.: Para mover, deslize para o lado, ou segure um instante antes.
Copied.: Copiado.
Keep your finger on it.: Mantenha o dedo em cima.
Text to copy: Texto a copiar
'The browser would not copy this. Here it is to select:': 'O navegador não permitiu copiar. Aqui está, para selecionar:'
That link was cut off or changed, so its figure has not been changed.: Esse link foi cortado ou alterado, por isso a figura não mudou.
That link comes from a newer version of this essay, so its figure has not been changed.: Esse link vem de uma versão mais recente deste ensaio, por isso a figura não mudou.
'Copied, but it opens only on this computer: this file does not know the essay’s web address.': 'Copiado, mas só abre neste computador: este arquivo não conhece o endereço do ensaio na web.'
The figure is still working. Copy the link once it has finished.: A figura ainda está calculando. Copie o link quando ela terminar.
Your changes are waiting for Python. Copy the link once they appear.: As suas alterações aguardam o Python. Copie o link quando elas aparecerem.
This figure now holds too much to fit in a link.: Esta figura já contém demais para caber em um link.
Link copied.: Link copiado.
That part is still on its way. You will be taken there.: Essa parte ainda está a caminho. Você irá para lá assim que ela chegar.
That link points to no place in this essay.: Esse link não leva a nenhum lugar deste ensaio.
Starting Python: Iniciando o Python
Your changes will follow.: As suas alterações virão em seguida.
Data saving is on. The figures need Python ({n} MB) to answer your touch.: A economia de dados está ativada. As figuras precisam do Python ({n} MB) para responder.
Load Python: Carregar o Python
Python is not running, so the figures cannot answer.: O Python não está em execução, por isso as figuras não podem responder.
Try again: Tentar de novo
Loading this figure’s files: Carregando os arquivos desta figura
A figure needs a file before it can answer.: Falta um arquivo para uma figura responder.
That figure met an error, and has kept its last state.: Essa figura teve um erro e manteve o último estado.
This figure has done it already. Start again to earn it.: Nesta figura isso já está feito. Recomece para valer.
That was the answer. To earn it, press Start and do it yourself.: Essa era a solução. Para valer, pressione Começar e faça você.
Start again: Recomeçar
Exercise done.: Exercício feito.
The outcome is under the figure.: O resultado está abaixo da figura.
Progress cleared.: Progresso apagado.
The {n} lamp is lit: A lâmpada {n} está acesa
The {n} lamp is dark: A lâmpada {n} está apagada
over range: fora da escala
The meter reads {n}: O medidor marca {n}
'{point}, at {x}, {y}': '{point}, em {x}; {y}'
Chart. Use the arrow keys to read its values.: Gráfico. Use as teclas de seta para ler os valores.
movable point: ponto móvel
WebAssembly is turned off in this browser.: O WebAssembly está desativado neste navegador.
Its worker stopped unexpectedly.: O worker parou inesperadamente.
Its worker could not be loaded.: Não foi possível carregar o worker.
It stopped answering.: Deixou de responder.
Loading stalled.: O carregamento parou.
One of its files arrived damaged.: Um dos arquivos chegou danificado.
It could not be downloaded.: Não foi possível baixar.
If the essay was just updated, reload.: Se o ensaio acabou de ser atualizado, recarregue a página.
One of its files is missing (error {n}).: Falta um dos arquivos (erro {n}).
This browser could not run its WebAssembly.: Este navegador não conseguiu executar o WebAssembly.
Theorem {n}: Teorema {n}
Lemma {n}: Lema {n}
Corollary {n}: Corolário {n}
Proposition {n}: Proposição {n}
Definition {n}: Definição {n}
Example {n}: Exemplo {n}
Table {n}: Tabela {n}
Note: Nota
Tip: Dica
Important: Importante
Warning: Aviso
Caution: Cuidado
Proof: Demonstração
PhD thesis: Tese de doutorado
Master’s thesis: Dissertação de mestrado
Technical report: Relatório técnico
Thesis: Tese
Arrows move the pen; Home, End and Page keys go diagonally. Space lowers or lifts it.: As setas movem a caneta; Home, End e as teclas de página vão na diagonal. Espaço a abaixa ou levanta.
Arrows move. Space lowers or lifts the pen.: As setas movem. Espaço abaixa ou levanta a caneta.
drawing pad: área de desenho
Side trip {n}: Desvio {n}
"{n} min": "{n} min"
End of side trip {n}: Fim do desvio {n}
Close it and read on: Fechar e continuar a ler
Route: Percurso
Back: Voltar
Next: Avançar
Leave: Sair
Finish: Concluir
You have left the route.: Você saiu do percurso.
That is the end of the route. The contents lead to all the rest.: O percurso termina aqui. O sumário leva a todo o resto.
