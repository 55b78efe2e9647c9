# Model-translated, and not yet checked by a native speaker.
“ ” ‘ ’: 「 」 『 』
'{name} et al.': '{name}ほか'
'{first} and {second}': '{first}と{second}'
Messages: メッセージ
Dismiss: 閉じる
Loading Python: Python を読み込み中
Not now: あとで
Note {n}: 注 {n}
More: その他
Copy link to figure {n} as it is now: 図 {n} の現在の状態へのリンクをコピー
Copy link: リンクをコピー
Restore original: 最初の状態に戻す
This is still the author’s version. The one that you opened needs Python, and will follow.: これはまだ元の状態です。開いた状態には Python が必要で、まもなく表示されます。
Figure {n}: 図 {n}
'{n} of {all}': '{n} / {all}'
Link to this step: このステップへのリンク
Go to the figure: 図へ移動
Link to this exercise: この演習へのリンク
Exercise {n}: 演習 {n}
Done: 完了
Continue: 続ける
Start: 開始
Show me: 解き方を見る
See the code of figure {n}: 図{n}のコードを見る
Clear progress: 進捗を消去
Guess first: まず予想しよう
Check yourself: 確認しよう
Yes.: 正解です。
Not this time.: 今回は違います。
Not quite.: 少し違います。
'Answer:': 答え：
Equation {n}: 式 {n}
Light up {part}: '{part} を強調表示'
Contents: 目次
From {title}: 『{title}』より
Scroll for the next step: スクロールして次のステップへ
Where you are: 現在の位置
The figures here are stills. To use them takes a browser from 2023 or later, with scripts turned on.: ここでは図は静止画です。操作するには、スクリプトを有効にした 2023 年以降のブラウザーが必要です。
References: 参考文献
Cite this: 引用方法
Download the essay as one file: 全文を 1 つのファイルでダウンロード
({n} MB). It works with no network.: （{n} MB）。ネットワークなしで使えます。
Licences and notices: ライセンスと表示
Put a figure in your own page: 図を自分のページに埋め込む
Escape, then Tab, leaves it.: Escape、次に Tab で抜けられます。
Back to yours: 自分の状態に戻る
Undo: 元に戻す
Stop: 停止
To move this, slide sideways, or hold it a moment first.: 動かすには、横にスライドするか、先に少し長押ししてください。
Copied.: コピーしました。
Keep your finger on it.: 押したままにしてください。
Text to copy: コピーするテキスト
'The browser would not copy this. Here it is to select:': ブラウザーがコピーを許可しませんでした。ここで選択してください：
That link was cut off or changed, so its figure has not been changed.: リンクが途切れているか変更されているため、図は変更していません。
That link comes from a newer version of this essay, so its figure has not been changed.: より新しい版のリンクのため、図は変更していません。
'Copied, but it opens only on this computer: this file does not know the essay’s web address.': コピーしましたが、このコンピューターでしか開けません。このファイルには記事のウェブアドレスがありません。
The figure is still working. Copy the link once it has finished.: 図はまだ計算中です。終わってからリンクをコピーしてください。
Your changes are waiting for Python. Copy the link once they appear.: 変更は Python を待っています。表示されてからリンクをコピーしてください。
This figure now holds too much to fit in a link.: この図は内容が多すぎて、リンクに収まりません。
Link copied.: リンクをコピーしました。
That part is still on its way. You will be taken there.: その部分はまだ読み込み中です。届き次第、移動します。
That link points to no place in this essay.: そのリンクの行き先はこの記事にありません。
Starting Python: Python を起動中
Your changes will follow.: 変更はまもなく反映されます。
Data saving is on. The figures need Python ({n} MB) to answer your touch.: データセーバーがオンです。図を操作するには Python（{n} MB）が必要です。
Load Python: Python を読み込む
Python is not running, so the figures cannot answer.: Python が動いていないため、図は応答できません。
Try again: 再試行
Loading this figure’s files: この図のファイルを読み込み中
A figure needs a file before it can answer.: 図の応答に必要なファイルがありません。
That figure met an error, and has kept its last state.: 図でエラーが起きたため、直前の状態を保っています。
This figure has done it already. Start again to earn it.: この図はすでに条件を満たしています。完了にするには、やり直してください。
That was the answer. To earn it, press Start and do it yourself.: これが解き方です。完了にするには「開始」を押して自分でやってみてください。
Start again: やり直す
Exercise done.: 演習を完了しました。
The outcome is under the figure.: 結果は図の下にあります。
Progress cleared.: 進捗を消去しました。
The {n} lamp is lit: '{n} のランプは点灯しています'
The {n} lamp is dark: '{n} のランプは消えています'
over range: 範囲外
The meter reads {n}: メーターの値は {n}
'{point}, at {x}, {y}': '{point}、位置 {x}、{y}'
Chart. Use the arrow keys to read its values.: グラフ。矢印キーで値を読み取れます。
movable point: 動かせる点
WebAssembly is turned off in this browser.: このブラウザーでは WebAssembly が無効です。
Its worker stopped unexpectedly.: ワーカーが予期せず停止しました。
Its worker could not be loaded.: ワーカーを読み込めませんでした。
It stopped answering.: 応答がなくなりました。
Loading stalled.: 読み込みが止まりました。
One of its files arrived damaged.: ファイルの 1 つが壊れて届きました。
It could not be downloaded.: ダウンロードできませんでした。
If the essay was just updated, reload.: 記事が更新された直後なら、再読み込みしてください。
One of its files is missing (error {n}).: ファイルの 1 つが見つかりません（エラー {n}）。
This browser could not run its WebAssembly.: このブラウザーでは WebAssembly を実行できませんでした。
Theorem {n}: 定理 {n}
Lemma {n}: 補題 {n}
Corollary {n}: 系 {n}
Proposition {n}: 命題 {n}
Definition {n}: 定義 {n}
Example {n}: 例 {n}
Table {n}: 表 {n}
Note: 注記
Tip: ヒント
Important: 重要
Warning: 警告
Caution: 注意
Proof: 証明
PhD thesis: 博士論文
Master’s thesis: 修士論文
Technical report: 技術報告
Thesis: 学位論文
Arrows move the pen; Home, End and Page keys go diagonally. Space lowers or lifts it.: 矢印キーでペンを動かし、Home、End、Page キーで斜めに動かします。スペースでペンを上げ下げします。
Arrows move. Space lowers or lifts the pen.: 矢印で移動。スペースでペンを上げ下げ。
drawing pad: 描画パッド
Side trip {n}: 寄り道 {n}
"{n} min": "{n} 分"
End of side trip {n}: 寄り道 {n} はここまで
Close it and read on: 閉じて先へ進む
Route: コース
Back: 戻る
Next: 次へ
Leave: やめる
Finish: 終える
You have left the route.: コースを離れました。
That is the end of the route. The contents lead to all the rest.: コースはここまでです。残りは目次から読めます。
