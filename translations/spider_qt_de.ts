<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>about</name>
    <message>
        <source>Spider Solitaire with a joker and a coach. It works offline, shows no adverts, and keeps your games on this computer.</source>
        <translation>Spider-Solitär mit Joker und Trainer. Es läuft offline, zeigt keine Werbung und speichert deine Spiele nur auf diesem Computer.</translation>
    </message>
    <message>
        <source>Code, cards and sounds © The Spider Qt authors, under the MIT licence. Built with Qt {version} and PySide6, under the GNU LGPL 3.</source>
        <translation>Programm, Karten und Klänge © Spider-Qt-Projekt, unter der MIT-Lizenz. Erstellt mit Qt {version} und PySide6, unter der GNU LGPL 3.</translation>
    </message>
</context>
<context>
    <name>answer</name>
    <message>
        <source>You have both played deal {number} ({kind}).</source>
        <translation>Ihr habt beide Spiel {number} gespielt ({kind}).</translation>
    </message>
    <message>
        <source>The answer is in</source>
        <translation>Die Antwort ist da</translation>
    </message>
    <message>
        <source>&amp;Watch that game</source>
        <translation>Antwort &amp;ansehen</translation>
    </message>
    <message>
        <source>&amp;Practise against it</source>
        <translation>&amp;Revanche als Übung</translation>
    </message>
    <message>
        <source>points, and won</source>
        <translation>Punkte, gewonnen</translation>
    </message>
    <message>
        <source>of 8 runs, and not won</source>
        <translation>von 8 Kartenfamilien, nicht gewonnen</translation>
    </message>
</context>
<context>
    <name>bar</name>
    <message>
        <source>Foundations: each run from king to ace in one suit comes here. {done} of {all}.</source>
        <translation>Basisstapel: Hierher kommt jede Kartenfamilie, also König bis Ass in einer Farbe. Geschafft: {done} von {all}.</translation>
    </message>
    <message>
        <source>A stock pile holds ten cards. A click deals one onto each column.</source>
        <translation>Ein Talonstapel hat zehn Karten. Ein Klick teilt sie aus, eine auf jede Spalte.</translation>
    </message>
    <message>
        <source>The time played. It earns nothing, and costs nothing.</source>
        <translation>Deine Spielzeit. Sie bringt keine Punkte und kostet keine.</translation>
    </message>
    <message numerus="yes">
        <source>Bonus time: a win earns %n point(s) for each second left. At 0:00 you simply play on.</source>
        <translation>
            <numerusform>Bonuszeit: Gewinnst du, bringt jede übrige Sekunde %n Punkt. Bei 0:00 spielst du einfach weiter.</numerusform>
            <numerusform>Bonuszeit: Gewinnst du, bringt jede übrige Sekunde %n Punkte. Bei 0:00 spielst du einfach weiter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose any pile: the card on top lands on the far left.</source>
        <translation>Du wählst den Stapel. Seine oberste Karte landet ganz links.</translation>
    </message>
    <message numerus="yes">
        <source>You have won it %n day(s) in a row.</source>
        <translation>
            <numerusform>Deine Serie: %n Tag.</numerusform>
            <numerusform>Deine Serie: %n Tage.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo takes back the last step.</source>
        <translation>Nimmt den letzten Zug zurück.</translation>
    </message>
    <message>
        <source>Your score. The help (F1) lists what earns points.</source>
        <translation>Deine Punkte. Wofür es welche gibt, steht in der Hilfe (F1).</translation>
    </message>
    <message>
        <source>{name}: the score after the same time as yours.</source>
        <translation>{name}: der Punktestand nach derselben Spielzeit.</translation>
    </message>
    <message>
        <source>Your moves so far, deals and undos included.</source>
        <translation>Deine bisherigen Züge. Austeilen und „Zug zurück“ zählen mit.</translation>
    </message>
    <message>
        <source>Your chance to win, estimated from the cards you see.</source>
        <translation>Deine Gewinnchance, geschätzt anhand der Karten, die du siehst.</translation>
    </message>
    <message>
        <source>{kind}, deal {number}.</source>
        <translation>{kind}, Spiel {number}.</translation>
    </message>
    <message>
        <source>Hint (H): shows a good move. Ask again for another.</source>
        <translation>Tipp (H): Zeigt dir einen guten Zug. Noch ein Klick zeigt einen anderen.</translation>
    </message>
    <message>
        <source>New game (F2): choose the rules and the suits.</source>
        <translation>Neues Spiel (F2): Hier wählst du die Regeln und die Zahl der Farben.</translation>
    </message>
    <message>
        <source>Choose other cards, or another table.</source>
        <translation>Hier suchst du dir andere Karten oder einen anderen Tisch aus.</translation>
    </message>
    <message>
        <source>Your games, your best scores and your progress.</source>
        <translation>Deine Spiele, Bestwerte und Fortschritte.</translation>
    </message>
    <message>
        <source>{name} is playing. A click lets someone else play.</source>
        <translation>{name} ist dran. Mit einem Klick wählst du, wer jetzt spielt.</translation>
    </message>
    <message>
        <source>{name} is playing. A click lets {other} play.</source>
        <translation>{name} ist dran. Ein Klick wechselt zu {other}.</translation>
    </message>
    <message>
        <source>Three puzzles, your medals, and the deal of the day.</source>
        <translation>Das Tagesspiel, drei Aufgaben und deine Medaillen.</translation>
    </message>
</context>
<context>
    <name>board</name>
    <message>
        <source>Costly</source>
        <translation>Das war teuer</translation>
    </message>
    <message>
        <source>Not the best</source>
        <translation>Da ging mehr</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Bester Zug</translation>
    </message>
    <message>
        <source>Just as good</source>
        <translation>Ebenso gut</translation>
    </message>
    <message>
        <source>Also possible</source>
        <translation>Auch möglich</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Gut gespielt</translation>
    </message>
</context>
<context>
    <name>calendar</name>
    <message numerus="yes">
        <source>%n game(s), {won} won</source>
        <translation>
            <numerusform>%n Spiel, {won} gewonnen</numerusform>
            <numerusform>%n Spiele, {won} gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>The month, with its medals</source>
        <translation>Der Monat mit seinen Medaillen</translation>
    </message>
    <message>
        <source>gold medal</source>
        <translation>Goldmedaille</translation>
    </message>
    <message>
        <source>silver medal</source>
        <translation>Silbermedaille</translation>
    </message>
    <message>
        <source>no medal yet</source>
        <translation>noch keine Medaille</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n Aufgabe gelöst</numerusform>
            <numerusform>%n Aufgaben gelöst</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cards</name>
    <message>
        <source>clubs</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>Karo</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>Pik</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>Ass</translation>
    </message>
    <message>
        <source>two</source>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>three</source>
        <translation>Drei</translation>
    </message>
    <message>
        <source>four</source>
        <translation>Vier</translation>
    </message>
    <message>
        <source>five</source>
        <translation>Fünf</translation>
    </message>
    <message>
        <source>six</source>
        <translation>Sechs</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>Sieben</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>Acht</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>Neun</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>Zehn</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>Bube</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>König</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{suit}-{rank}</translation>
    </message>
    <message>
        <source>{highest} to {lowest}</source>
        <translation>{highest} bis {lowest}</translation>
    </message>
</context>
<context>
    <name>causes</name>
    <message>
        <source>the disk is full</source>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>the disk is read-only</source>
        <translation>der Datenträger ist schreibgeschützt</translation>
    </message>
    <message>
        <source>access is denied</source>
        <translation>der Zugriff wurde verweigert</translation>
    </message>
    <message>
        <source>the disk reports an error</source>
        <translation>der Datenträger meldet einen Fehler</translation>
    </message>
    <message>
        <source>another program is using the file</source>
        <translation>ein anderes Programm benutzt die Datei</translation>
    </message>
    <message>
        <source>no such file or folder</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>it holds no games of Spider Qt</source>
        <translation>sie enthält keine Spiele von Spider Qt</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>sie ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>it comes from a newer Spider Qt</source>
        <translation>sie stammt von einem neueren Spider Qt</translation>
    </message>
    <message>
        <source>it is larger than 2 GB</source>
        <translation>sie ist größer als 2 GB</translation>
    </message>
</context>
<context>
    <name>challenge</name>
    <message>
        <source>{name} has answered your challenge at Spider Solitaire.</source>
        <translation>{name} hat auf dein Spider-Duell geantwortet.</translation>
    </message>
    <message>
        <source>Here is my answer to your challenge at Spider Solitaire.</source>
        <translation>Hier ist meine Antwort auf dein Spider-Duell.</translation>
    </message>
    <message>
        <source>Result: {result}.</source>
        <translation>Ergebnis: {result}.</translation>
    </message>
    <message>
        <source>It shows our two results side by side.</source>
        <translation>Dann siehst du unsere Ergebnisse nebeneinander.</translation>
    </message>
    <message>
        <source>{name} challenges you at Spider Solitaire!</source>
        <translation>{name} fordert dich zu einem Duell im Kartenspiel Spider heraus!</translation>
    </message>
    <message>
        <source>I challenge you at Spider Solitaire!</source>
        <translation>Ich fordere dich zu einem Duell im Kartenspiel Spider heraus!</translation>
    </message>
    <message>
        <source>To beat: {result}.</source>
        <translation>Das gilt es zu schlagen: {result}.</translation>
    </message>
    <message>
        <source>You get the very same cards.</source>
        <translation>Du bekommst genau dieselben Karten.</translation>
    </message>
    <message>
        <source>Copy this whole message, open the program Spider Qt and press Ctrl+V.</source>
        <translation>Kopiere diese ganze Nachricht, öffne das Programm Spider Qt und drücke Strg+V.</translation>
    </message>
    <message>
        <source>won with {score} points in {time}</source>
        <translation>gewonnen mit {score} Punkten in {time}</translation>
    </message>
</context>
<context>
    <name>charts</name>
    <message>
        <source>{day}: {count} games, {score} points on average</source>
        <translation>{day}: {count} Spiele, im Schnitt {score} Punkte</translation>
    </message>
    <message>
        <source>{day}: won with {score} points</source>
        <translation>{day}: mit {score} Punkten gewonnen</translation>
    </message>
    <message>
        <source>{day}: lost with {score} points</source>
        <translation>{day}: mit {score} Punkten verloren</translation>
    </message>
    <message>
        <source>Scores, {rules}</source>
        <translation>Punkte ({rules})</translation>
    </message>
    <message>
        <source>{day}: {rate} won</source>
        <translation>{day}: {rate} gewonnen</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Points given away</source>
        <translation>Verschenkte Punkte</translation>
    </message>
    <message>
        <source>{day}: {lost} points given away</source>
        <translation>{day}: {lost} Punkte verschenkt</translation>
    </message>
    <message>
        <source>Chance given away</source>
        <translation>Verschenkte Gewinnchance</translation>
    </message>
    <message>
        <source>{day}: {lost} of the chance to win given away</source>
        <translation>{day}: {lost} Gewinnchance verschenkt</translation>
    </message>
    <message>
        <source>In each game. The lower, the better.</source>
        <translation>Pro Spiel. Je weniger, desto besser.</translation>
    </message>
    <message>
        <source>From {first} on {first_day} to {last} on {last_day}; lowest {low}, highest {high}.</source>
        <translation>Von {first} am {first_day} auf {last} am {last_day}; Tiefstwert {low}, Höchstwert {high}.</translation>
    </message>
    <message>
        <source>The line is your recent average</source>
        <translation>Die Linie ist dein Schnitt</translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s), and your progress shows here.</source>
        <translation>
            <numerusform>Noch ein Spiel, dann siehst du hier deine Fortschritte.</numerusform>
            <numerusform>Noch %n Spiele, dann siehst du hier deine Fortschritte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>The chart shows</source>
        <translation>Die Kurve zeigt</translation>
    </message>
    <message>
        <source>After a few games, this shows how cleanly you play.</source>
        <translation>Nach ein paar Spielen siehst du hier, wie sauber du spielst.</translation>
    </message>
    <message>
        <source>After each puzzle. The higher, the better.</source>
        <translation>Je Aufgabe. Je höher, desto besser.</translation>
    </message>
    <message>
        <source>After a few puzzles, this shows how your rating grows.</source>
        <translation>Nach ein paar Aufgaben siehst du hier, wie deine Wertung wächst.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
</context>
<context>
    <name>dates</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>dd.MM.yyyy</translation>
    </message>
    <message>
        <source>dddd, d MMMM</source>
        <translation>dddd, d. MMMM</translation>
    </message>
</context>
<context>
    <name>dialog</name>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Schließen</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Abbrechen</translation>
    </message>
</context>
<context>
    <name>duel</name>
    <message>
        <source>The coach, as a beginner</source>
        <translation>Der Trainer als Anfänger</translation>
    </message>
    <message>
        <source>The coach, as a regular player</source>
        <translation>Der Trainer als Hobbyspieler</translation>
    </message>
    <message>
        <source>The coach, as an expert</source>
        <translation>Der Trainer als Profi</translation>
    </message>
    <message>
        <source>Last time</source>
        <translation>Letztes Mal</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Both scores over time</source>
        <translation>Beide Punktestände im Zeitverlauf</translation>
    </message>
    <message>
        <source>{points} better than last time</source>
        <translation>{points} Punkte mehr als letztes Mal</translation>
    </message>
    <message>
        <source>{points} short of last time</source>
        <translation>{points} Punkte weniger als letztes Mal</translation>
    </message>
    <message>
        <source>You win the duel by {points}</source>
        <translation>Duell gewonnen: {points}&#xa0;Punkte Vorsprung</translation>
    </message>
    <message>
        <source>The duel is a draw</source>
        <translation>Das Duell endet unentschieden</translation>
    </message>
    <message>
        <source>The coach played for you, so the duel is lost</source>
        <translation>Der Trainer hat für dich gespielt, deshalb geht das Duell an deinen Gegner</translation>
    </message>
    <message>
        <source>You win the duel: only you finished the game</source>
        <translation>Du gewinnst das Duell: Nur du hast das Spiel geschafft</translation>
    </message>
    <message>
        <source>You lose the duel by {points}</source>
        <translation>Duell verloren: {points}&#xa0;Punkte fehlen</translation>
    </message>
    <message>
        <source>You win the duel: you completed more runs</source>
        <translation>Du gewinnst das Duell: Du hast mehr Kartenfamilien</translation>
    </message>
    <message>
        <source>The duel goes to your rival, who finished the game</source>
        <translation>Das Duell geht an deinen Gegner: Er hat das Spiel geschafft</translation>
    </message>
    <message>
        <source>The duel goes to your rival, who completed more runs</source>
        <translation>Das Duell geht an deinen Gegner: Er hat mehr Kartenfamilien</translation>
    </message>
    <message>
        <source>You win the duel: you turned up more cards</source>
        <translation>Du gewinnst das Duell: Du hast mehr Karten aufgedeckt</translation>
    </message>
    <message>
        <source>The duel goes to your rival, who turned up more cards</source>
        <translation>Das Duell geht an deinen Gegner: Er hat mehr Karten aufgedeckt</translation>
    </message>
    <message>
        <source>Further than last time</source>
        <translation>Weiter als beim letzten Mal</translation>
    </message>
    <message>
        <source>Not as far as last time</source>
        <translation>Nicht so weit wie beim letzten Mal</translation>
    </message>
    <message>
        <source>A duel with your earlier game on this deal.</source>
        <translation>Ein Duell gegen dein früheres Spiel mit diesen Karten.</translation>
    </message>
    <message>
        <source>{coach}, plays the same deal, and sees no more than you.</source>
        <translation>{coach} spielt mit denselben Karten und sieht nicht mehr als du.</translation>
    </message>
    <message>
        <source>A duel with {name}, on the same deal.</source>
        <translation>Ein Duell gegen {name}, mit denselben Karten.</translation>
    </message>
    <message>
        <source>A duel on the same deal.</source>
        <translation>Ein Duell mit denselben Karten.</translation>
    </message>
    <message>
        <source>It is practice, and stays out of your totals.</source>
        <translation>Es gilt als Übung und zählt nicht für deine Statistik.</translation>
    </message>
    <message>
        <source>Both scores run in the game bar.</source>
        <translation>Beide Punktestände siehst du in der Spielleiste.</translation>
    </message>
    <message>
        <source>Your own game waits for you.</source>
        <translation>Dein eigenes Spiel wartet so lange.</translation>
    </message>
    <message>
        <source>The challenge is copied. Paste it into a mail or a chat.</source>
        <translation>Der Duell-Code ist kopiert. Füge ihn in eine Mail oder einen Chat ein.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open record</source>
        <translation>Spielstand öffnen</translation>
    </message>
    <message>
        <source>Save record</source>
        <translation>Spielstand speichern</translation>
    </message>
    <message>
        <source>Spider Qt’s data (*.sqlite)</source>
        <translation>Daten von Spider Qt (*.sqlite)</translation>
    </message>
    <message>
        <source>Restore from a file</source>
        <translation>Aus einer Datei wiederherstellen</translation>
    </message>
    <message>
        <source>Save everything</source>
        <translation>Alles sichern</translation>
    </message>
    <message>
        <source>{file} exists already.</source>
        <translation>{file} gibt es schon.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Datei ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Games and challenges (*.spider *.json *.kpat *.xml *.txt)</source>
        <translation>Spiele und Duell-Codes (*.spider *.json *.kpat *.xml *.txt)</translation>
    </message>
    <message>
        <source>Game records (*.spider *.json)</source>
        <translation>Spielstände (*.spider *.json)</translation>
    </message>
</context>
<context>
    <name>gain</name>
    <message>
        <source>to a complete run</source>
        <translation>zu einer vollständigen Kartenfamilie</translation>
    </message>
    <message>
        <source>to an empty column</source>
        <translation>zu einer leeren Spalte</translation>
    </message>
    <message>
        <source>to a face-down card</source>
        <translation>zu einer verdeckten Karte</translation>
    </message>
    <message>
        <source>to one more empty column</source>
        <translation>zu einer weiteren leeren Spalte</translation>
    </message>
</context>
<context>
    <name>gallery</name>
    <message>
        <source>Left out</source>
        <translation>Nicht verwendbar</translation>
    </message>
    <message>
        <source>This deck</source>
        <translation>Dieses Blatt</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoriten</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>By {author}</source>
        <translation>Von {author}</translation>
    </message>
    <message>
        <source>Licence: {licence}</source>
        <translation>Lizenz: {licence}</translation>
    </message>
    <message>
        <source>Licence: see the credits</source>
        <translation>Lizenz: siehe Urheberangaben</translation>
    </message>
    <message>
        <source>Credit and licence come with the program that installed it</source>
        <translation>Urheber und Lizenz nennt das Programm, zu dem es gehört</translation>
    </message>
    <message>
        <source>Based on “{name}”</source>
        <translation>Baut auf „{name}“ auf</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>Installed by you</source>
        <translation>Von dir installiert</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Plugins</translation>
    </message>
    <message>
        <source>From KDE’s games</source>
        <translation>Aus den KDE-Spielen</translation>
    </message>
    <message>
        <source>From GNOME Aisleriot</source>
        <translation>Aus GNOME Aisleriot</translation>
    </message>
    <message>
        <source>From PySolFC</source>
        <translation>Aus PySolFC</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Kartendesigns</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>&amp;Decks</source>
        <translation>&amp;Blätter</translation>
    </message>
    <message>
        <source>&amp;Backs</source>
        <translation>Rüc&amp;kseiten</translation>
    </message>
    <message>
        <source>Translated</source>
        <extracomment>The letters on jack, queen and king in this language, such as &quot;B, D, K&quot; in German.</extracomment>
        <translation>B, D, K</translation>
    </message>
    <message>
        <source>Letters on the court cards</source>
        <translation>Buchstaben auf den Bildkarten</translation>
    </message>
    <message>
        <source>Decks and collections</source>
        <translation>Blätter und Sammlungen</translation>
    </message>
    <message>
        <source>You can also drop a download here to install it.</source>
        <translation>Zum Installieren kannst du einen Download auch hierher ziehen.</translation>
    </message>
    <message>
        <source>No deck matches this search.</source>
        <translation>Zu dieser Suche passt kein Blatt.</translation>
    </message>
    <message>
        <source>Install a theme</source>
        <translation>Kartendesign installieren</translation>
    </message>
    <message>
        <source>“{name}” will be deleted from your theme folder.</source>
        <translation>„{name}“ wird aus deinem Ordner für Kartendesigns gelöscht.</translation>
    </message>
    <message>
        <source>Remove the theme?</source>
        <translation>Kartendesign entfernen?</translation>
    </message>
    <message>
        <source>This theme is not installed.</source>
        <translation>Dieses Kartendesign ist nicht installiert.</translation>
    </message>
    <message>
        <source>There is no theme here, and no deck of KPatience, Aisleriot or PySolFC.</source>
        <translation>Hier ist weder ein Kartendesign noch ein Blatt von KPatience, Aisleriot oder PySolFC.</translation>
    </message>
    <message>
        <source>This card back is not installed.</source>
        <translation>Diese Rückseite ist nicht installiert.</translation>
    </message>
    <message>
        <source>It holds {detail} decks, not one.</source>
        <translation>Darin sind {detail} Blätter statt eines einzelnen.</translation>
    </message>
    <message>
        <source>These cards are for another game than Spider.</source>
        <translation>Diese Karten sind nicht für Spider gedacht.</translation>
    </message>
    <message>
        <source>The file is missing.</source>
        <translation>Die Datei fehlt.</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>Die Datei lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>The folder cannot be changed.</source>
        <translation>Der Ordner lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>Line {detail} is not valid TOML.</source>
        <translation>Zeile {detail} ist kein gültiges TOML.</translation>
    </message>
    <message>
        <source>This does not describe a deck of 52 cards.</source>
        <translation>Die Datei beschreibt kein Blatt mit 52 Karten.</translation>
    </message>
    <message>
        <source>Format {detail} needs a newer Spider Qt.</source>
        <translation>Für Format {detail} brauchst du eine neuere Version von Spider Qt.</translation>
    </message>
    <message>
        <source>The entry “{detail}” is missing.</source>
        <translation>Der Eintrag „{detail}“ fehlt.</translation>
    </message>
    <message>
        <source>The entry “{detail}” is unknown.</source>
        <translation>Der Eintrag „{detail}“ ist unbekannt.</translation>
    </message>
    <message>
        <source>The entry “{detail}” has a wrong value.</source>
        <translation>Der Eintrag „{detail}“ hat einen ungültigen Wert.</translation>
    </message>
    <message>
        <source>It extends “{detail}”, which is not installed.</source>
        <translation>Es baut auf „{detail}“ auf, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>Themes extend each other in a circle, or more than {detail} deep.</source>
        <translation>Kartendesigns bauen im Kreis oder über mehr als {detail} Stufen aufeinander auf.</translation>
    </message>
    <message>
        <source>There is no picture for {detail}.</source>
        <translation>Für {detail} fehlt das Bild.</translation>
    </message>
    <message>
        <source>Line {detail} is not valid SVG.</source>
        <translation>Zeile {detail} ist kein gültiges SVG.</translation>
    </message>
    <message>
        <source>This is not a picture that can be drawn.</source>
        <translation>Das Bild lässt sich nicht darstellen.</translation>
    </message>
    <message>
        <source>The picture does not have the shape of a card.</source>
        <translation>Das Bild hat nicht die Form einer Karte.</translation>
    </message>
    <message>
        <source>The card “{detail}” comes out blank.</source>
        <translation>Die Karte „{detail}“ bleibt leer.</translation>
    </message>
    <message>
        <source>The card “{detail}” is mostly transparent.</source>
        <translation>Die Karte „{detail}“ ist größtenteils durchsichtig.</translation>
    </message>
    <message>
        <source>The deck needs SVG features that Qt draws wrongly.</source>
        <translation>Das Blatt nutzt SVG-Funktionen, die Qt falsch darstellt.</translation>
    </message>
    <message>
        <source>“{detail}” leads out of the theme’s folder.</source>
        <translation>„{detail}“ führt aus dem Ordner des Kartendesigns hinaus.</translation>
    </message>
    <message>
        <source>The XML entity “{detail}” is not plain text.</source>
        <translation>Die XML-Entität „{detail}“ ist kein reiner Text.</translation>
    </message>
    <message>
        <source>It is larger than {detail}.</source>
        <translation>Die Obergrenze von {detail} ist überschritten.</translation>
    </message>
    <message>
        <source>It has more than {detail} files.</source>
        <translation>Es sind mehr als {detail} Dateien.</translation>
    </message>
    <message>
        <source>It has more than {detail} million pixels.</source>
        <translation>Das Bild hat mehr als {detail} Millionen Pixel.</translation>
    </message>
    <message>
        <source>Its &lt;use&gt; elements make over {detail} shapes.</source>
        <translation>Seine &lt;use&gt;-Elemente ergeben mehr als {detail} Formen.</translation>
    </message>
    <message>
        <source>The path that begins with “{detail}” is too long or too deep.</source>
        <translation>Der Pfad, der mit „{detail}“ beginnt, ist zu lang oder zu tief.</translation>
    </message>
    <message>
        <source>It could not be drawn within {detail} seconds.</source>
        <translation>Das Zeichnen dauert länger als {detail} Sekunden.</translation>
    </message>
    <message>
        <source>Drawing it failed.</source>
        <translation>Das Zeichnen ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The archive is damaged or encrypted.</source>
        <translation>Das Archiv ist beschädigt oder verschlüsselt.</translation>
    </message>
    <message>
        <source>Another theme is already called “{detail}”.</source>
        <translation>Ein anderes Kartendesign heißt bereits „{detail}“.</translation>
    </message>
    <message>
        <source>Only themes that you installed can be removed.</source>
        <translation>Du kannst nur Kartendesigns entfernen, die du selbst installiert hast.</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Petrol</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Pflaume</translation>
    </message>
    <message>
        <source>Wine red</source>
        <translation>Weinrot</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>Anthrazit</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tisch</translation>
    </message>
    <message>
        <source>Your own colour</source>
        <translation>Eigene Farbe</translation>
    </message>
    <message>
        <source>Table colour</source>
        <translation>Tischfarbe</translation>
    </message>
    <message>
        <source>Sample table</source>
        <translation>Beispieltisch</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favorit</translation>
    </message>
    <message>
        <source>{deck}, with the back “{back}”</source>
        <translation>{deck}, mit der Rückseite „{back}“</translation>
    </message>
    <message>
        <source>Fa&amp;vourite</source>
        <translation>Fa&amp;vorit</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Urheber und Lizenz</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>Installation</translation>
    </message>
    <message>
        <source>Sto&amp;p</source>
        <translation>Sto&amp;pp</translation>
    </message>
    <message>
        <source>&amp;Why?</source>
        <translation>&amp;Warum?</translation>
    </message>
    <message>
        <source>Unpacking…</source>
        <translation>Wird entpackt …</translation>
    </message>
    <message>
        <source>Checking {number} of {total}: {deck}</source>
        <translation>Blatt {number} von {total} wird geprüft: {deck}</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) installed.</source>
        <translation>
            <numerusform>%n Blatt installiert.</numerusform>
            <numerusform>%n Blätter installiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n earlier version(s) replaced.</source>
        <translation>
            <numerusform>%n ältere Fassung ersetzt.</numerusform>
            <numerusform>%n ältere Fassungen ersetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other or changed deck(s) kept as well.</source>
        <translation>
            <numerusform>%n anderes oder von dir geändertes Blatt bleibt daneben erhalten.</numerusform>
            <numerusform>%n andere oder von dir geänderte Blätter bleiben daneben erhalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) left out.</source>
        <translation>
            <numerusform>%n Blatt nicht verwendbar.</numerusform>
            <numerusform>%n Blätter nicht verwendbar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) for other games passed over.</source>
        <translation>
            <numerusform>%n Blatt für ein anderes Spiel übersprungen.</numerusform>
            <numerusform>%n Blätter für andere Spiele übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drawn for Spider Qt</source>
        <translation>Für Spider Qt gezeichnet</translation>
    </message>
    <message>
        <source>Your photograph is on the table.</source>
        <translation>Dein Foto liegt jetzt auf dem Tisch.</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Mehr</translation>
    </message>
    <message>
        <source>&amp;Who made these cards?</source>
        <translation>&amp;Von wem sind diese Karten?</translation>
    </message>
    <message>
        <source>&amp;Install cards from a file…</source>
        <translation>Karten aus einer &amp;Datei installieren …</translation>
    </message>
    <message>
        <source>Install cards from a &amp;folder…</source>
        <translation>Karten aus einem &amp;Ordner installieren …</translation>
    </message>
    <message>
        <source>&amp;Remove these cards…</source>
        <translation>Diese Karten &amp;entfernen …</translation>
    </message>
    <message>
        <source>Remove your &amp;photograph</source>
        <translation>Dein &amp;Foto entfernen</translation>
    </message>
    <message>
        <source>Photographs</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>A photograph for the table</source>
        <translation>Ein Foto für den Tisch</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment …</translation>
    </message>
    <message>
        <source>This photograph cannot be read. Save it as a JPEG or PNG, and try again.</source>
        <translation>Dieses Foto lässt sich nicht lesen. Speichere es als JPEG oder PNG und versuch es noch einmal.</translation>
    </message>
    <message>
        <source>Your photograph</source>
        <translation>Dein Foto</translation>
    </message>
    <message>
        <source>&amp;Other colour…</source>
        <translation>&amp;Andere Farbe …</translation>
    </message>
    <message>
        <source>Your own p&amp;hoto…</source>
        <translation>Eigenes &amp;Foto …</translation>
    </message>
    <message>
        <source>You can also drop a photograph here.</source>
        <translation>Du kannst ein Foto auch einfach hierher ziehen.</translation>
    </message>
</context>
<context>
    <name>goal</name>
    <message numerus="yes">
        <source>Reach the same table as in your game, in %n move(s).</source>
        <translation>
            <numerusform>Bring die Karten in %n Zug dorthin, wo sie in deinem Spiel lagen.</numerusform>
            <numerusform>Bring die Karten in %n Zügen dorthin, wo sie in deinem Spiel lagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn up a card, and keep as many others within reach as you can.</source>
        <translation>Decke eine Karte so auf, dass du danach noch an möglichst viele weitere kommst.</translation>
    </message>
    <message>
        <source>Turn up a card, and keep a run within reach.</source>
        <translation>Decke eine Karte so auf, dass du danach noch eine Kartenfamilie vollenden kannst.</translation>
    </message>
    <message>
        <source>Turn up a card, and keep an empty column within reach.</source>
        <translation>Decke eine Karte so auf, dass du danach noch eine Spalte freiräumen kannst.</translation>
    </message>
    <message>
        <source>Win the game.</source>
        <translation>Gewinne das Spiel.</translation>
    </message>
    <message>
        <source>Complete a run.</source>
        <translation>Vollende eine Kartenfamilie.</translation>
    </message>
    <message>
        <source>Win an empty column.</source>
        <translation>Räume eine Spalte frei.</translation>
    </message>
    <message>
        <source>Turn up a card, and keep your chances.</source>
        <translation>Decke eine Karte auf, ohne dir etwas zu verbauen.</translation>
    </message>
    <message>
        <source>Get the table as ready as you can, and then deal.</source>
        <translation>Räume so gut auf, wie du kannst, und teile dann aus.</translation>
    </message>
    <message>
        <source>Do without the joker.</source>
        <translation>Lass dabei den Joker frei.</translation>
    </message>
</context>
<context>
    <name>grades</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Egal</translation>
    </message>
</context>
<context>
    <name>habits</name>
    <message>
        <source>The coach is at game {number} of {total}…</source>
        <translation>Der Trainer ist bei Spiel {number} von {total} …</translation>
    </message>
    <message numerus="yes">
        <source>in {count} of %n game(s)</source>
        <translation>
            <numerusform>in {count} von %n Spiel</numerusform>
            <numerusform>in {count} von %n Spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach has found nothing. Well played!</source>
        <translation>Der Trainer hat nichts gefunden. Gut gespielt!</translation>
    </message>
    <message>
        <source>Finish a few games, and the coach shows what is worth practising.</source>
        <translation>Nach ein paar Spielen zeigt dir der Trainer hier, was sich zu üben lohnt.</translation>
    </message>
</context>
<context>
    <name>help</name>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>‹  &amp;Back</source>
        <translation>‹  &amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Next  ›</source>
        <translation>&amp;Weiter  ›</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} von {total}</translation>
    </message>
    <message>
        <source>Try it in a &amp;puzzle</source>
        <translation>Mit einer A&amp;ufgabe üben</translation>
    </message>
</context>
<context>
    <name>hint</name>
    <message>
        <source>Watch the plan</source>
        <translation>Plan ansehen</translation>
    </message>
    <message>
        <source>Now you should {deal}.</source>
        <translation>Am besten jetzt {deal}.</translation>
    </message>
    <message>
        <source>That costs the joker’s bonus.</source>
        <translation>Das kostet den Joker-Bonus.</translation>
    </message>
    <message>
        <source>From column {source}.</source>
        <translation>Von Spalte {source}.</translation>
    </message>
    <message>
        <source>From the joker to column {target}.</source>
        <translation>Vom Joker auf Spalte {target}.</translation>
    </message>
    <message>
        <source>From column {source} to column {target}.</source>
        <translation>Von Spalte {source} auf Spalte {target}.</translation>
    </message>
    <message>
        <source>Preview, move {number} of {count}: {move}.</source>
        <translation>Vorschau, Zug {number} von {count}: Du legst {move}.</translation>
    </message>
    <message>
        <source>Put {move} to complete a run.</source>
        <translation>Lege {move}, und die Kartenfamilie ist komplett.</translation>
    </message>
    <message>
        <source>Put {move} to complete a run in {count} moves.</source>
        <translation>Lege {move}: In {count} Zügen ist eine Kartenfamilie komplett.</translation>
    </message>
    <message>
        <source>Put {move} to turn up a card.</source>
        <translation>Lege {move}, um eine Karte aufzudecken.</translation>
    </message>
    <message>
        <source>Put {move} to turn up a card in {count} moves.</source>
        <translation>Lege {move}: In {count} Zügen deckst du eine Karte auf.</translation>
    </message>
    <message>
        <source>Put {move} to free a column.</source>
        <translation>Lege {move}, dann wird eine Spalte frei.</translation>
    </message>
    <message>
        <source>Put {move} to free a column in {count} moves.</source>
        <translation>Lege {move}: In {count} Zügen wird eine Spalte frei.</translation>
    </message>
    <message>
        <source>Put {move} to bring the {suit} together.</source>
        <translation>Lege {move}, dann liegt {suit} auf {suit}.</translation>
    </message>
    <message>
        <source>Put {move} to bring the {suit} together in {count} moves.</source>
        <translation>Lege {move}: In {count} Zügen kommt {suit} auf {suit}.</translation>
    </message>
    <message>
        <source>Put {move} to make a group of {size} cards.</source>
        <translation>Lege {move}, dann hast du eine Gruppe aus {size} Karten.</translation>
    </message>
    <message>
        <source>Put {move} to make a group of {size} cards in {count} moves.</source>
        <translation>Lege {move}: In {count} Zügen hast du eine Gruppe aus {size} Karten.</translation>
    </message>
    <message>
        <source>Put {move} to free the joker.</source>
        <translation>Lege {move}, dann ist der Joker wieder frei.</translation>
    </message>
    <message>
        <source>Put {move} to free the joker in {count} moves.</source>
        <translation>Lege {move}: In {count} Zügen ist der Joker wieder frei.</translation>
    </message>
    <message>
        <source>Put {move} to get more cards in order.</source>
        <translation>Lege {move}, das schafft Ordnung.</translation>
    </message>
    <message>
        <source>Put {move} to get more cards in order in {count} moves.</source>
        <translation>Lege {move}: In {count} Zügen sieht es aufgeräumter aus.</translation>
    </message>
    <message>
        <source>Put {move}, so that you can deal.</source>
        <translation>Lege {move}, damit du austeilen kannst.</translation>
    </message>
    <message>
        <source>Put {move}, so that you can deal after {count} moves.</source>
        <translation>Lege {move}: Nach {count} Zügen kannst du austeilen.</translation>
    </message>
    <message>
        <source>Put {move} before you deal.</source>
        <translation>Lege noch {move}, bevor du austeilst.</translation>
    </message>
    <message>
        <source>Put {move}, as the first of {count} moves before you deal.</source>
        <translation>Lege {move}: Vor dem Austeilen lohnen sich noch {count} Züge.</translation>
    </message>
    <message>
        <source>Put {move}: that may open a way.</source>
        <translation>Lege {move}, vielleicht geht es dann weiter.</translation>
    </message>
    <message>
        <source>Put {move}, as the first of {count} moves that may open a way.</source>
        <translation>Lege {move}: Nach {count} Zügen geht es vielleicht weiter.</translation>
    </message>
</context>
<context>
    <name>history</name>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spielart</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Bemerkungen</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>Übung</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n Tipp</numerusform>
            <numerusform>%n Tipps</numerusform>
        </translation>
    </message>
    <message>
        <source>knew hidden cards</source>
        <translation>verdeckte Karten bekannt</translation>
    </message>
    <message>
        <source>coach played</source>
        <translation>Trainer hat gespielt</translation>
    </message>
    <message>
        <source>not all moves your own</source>
        <translation>mit fremden Zügen</translation>
    </message>
    <message>
        <source>deal of the day</source>
        <translation>Tagesspiel</translation>
    </message>
    <message>
        <source>easy deal</source>
        <translation>leichtes Spiel</translation>
    </message>
    <message>
        <source>medium deal</source>
        <translation>mittelschweres Spiel</translation>
    </message>
    <message>
        <source>hard deal</source>
        <translation>schweres Spiel</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>Spiel {number}</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Ansehen</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>Ana&amp;lyse</translation>
    </message>
    <message>
        <source>The same deal, as a duel against this game</source>
        <translation>Dieselben Karten, als Duell gegen dieses Spiel</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>duel</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>Same cards &amp;again</source>
        <translation>Gleiche Karten n&amp;och mal</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>Weiterg&amp;eben</translation>
    </message>
    <message>
        <source>&amp;Copy a challenge for a friend</source>
        <translation>&amp;Duell-Code für Freunde kopieren</translation>
    </message>
    <message>
        <source>&amp;Save record…</source>
        <translation>Spielstand &amp;speichern …</translation>
    </message>
</context>
<context>
    <name>imports</name>
    <message>
        <source>Before Spider Qt</source>
        <translation>Vor Spider Qt</translation>
    </message>
    <message>
        <source>Re&amp;move row…</source>
        <translation>Zeile ent&amp;fernen …</translation>
    </message>
    <message>
        <source>Kept apart from your records and streaks in Spider Qt.</source>
        <translation>Diese Spiele zählen nicht für deine Rekorde und Serien in Spider Qt.</translation>
    </message>
    <message>
        <source>Nothing has been brought in from other programs.</source>
        <translation>Aus anderen Programmen wurde nichts übernommen.</translation>
    </message>
    <message>
        <source>Brin&amp;g in</source>
        <translation>Überneh&amp;men</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>Akt&amp;ualisieren</translation>
    </message>
    <message>
        <source>Bring in statistics</source>
        <translation>Statistik übernehmen</translation>
    </message>
    <message>
        <source>Statistics (kpatrc aisleriot statistics.dat)</source>
        <translation>Statistik (kpatrc aisleriot statistics.dat)</translation>
    </message>
    <message>
        <source>Remove this row?</source>
        <translation>Diese Zeile entfernen?</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Before Spider &amp;Qt</source>
        <translation>Vor Spider &amp;Qt</translation>
    </message>
    <message>
        <source>Reading the statistics failed. Nothing was changed.</source>
        <translation>Die Statistik ließ sich nicht lesen. Es bleibt alles, wie es war.</translation>
    </message>
    <message>
        <source>The row was removed.</source>
        <translation>Die Zeile wurde entfernt.</translation>
    </message>
    <message>
        <source>Bri&amp;ng them in</source>
        <translation>Über&amp;nehmen</translation>
    </message>
    <message>
        <source>No, than&amp;ks</source>
        <translation>Ne&amp;in, danke</translation>
    </message>
    <message numerus="yes">
        <source>You have played {count} game(s) of Spider in {programs}.</source>
        <translation>
            <numerusform>Du hast in {programs} schon {count}-mal Spider gespielt.</numerusform>
            <numerusform>Du hast in {programs} schon {count}-mal Spider gespielt.</numerusform>
        </translation>
    </message>
    <message>
        <source>No Spider statistics were found.</source>
        <translation>Es wurde keine Spider-Statistik gefunden.</translation>
    </message>
    <message>
        <source>{file} cannot be read ({detail}).</source>
        <translation>{file} lässt sich nicht lesen ({detail}).</translation>
    </message>
    <message>
        <source>Brought in earlier</source>
        <translation>Früher übernommen</translation>
    </message>
    <message>
        <source>Other computer: {file}</source>
        <translation>Anderer Computer: {file}</translation>
    </message>
    <message>
        <source>Not kept up to date: {file}</source>
        <translation>Wird nicht aktualisiert: {file}</translation>
    </message>
    <message>
        <source>{program}, suits: {suits}, played: {played}, won: {won}</source>
        <translation>{program}, Farben: {suits}, gespielt: {played}, gewonnen: {won}</translation>
    </message>
    <message>
        <source>The row leaves Spider Qt. The other program keeps its own.</source>
        <translation>Die Zeile verschwindet nur aus Spider Qt. Das andere Programm behält seine Statistik.</translation>
    </message>
    <message>
        <source>You have Spider statistics in {programs}.</source>
        <translation>Du hast in {programs} schon Spider gespielt.</translation>
    </message>
    <message>
        <source>The statistics were brought in.</source>
        <translation>Die Statistik wurde übernommen.</translation>
    </message>
    <message>
        <source>{file} is larger than {detail}, the limit for such statistics.</source>
        <translation>{file} ist größer als {detail}. Das ist die Grenze für eine solche Statistik.</translation>
    </message>
    <message>
        <source>{file} holds more values than the limit for statistics allows.</source>
        <translation>{file} enthält mehr Werte, als eine Statistik haben darf.</translation>
    </message>
    <message>
        <source>{file} is no statistics file of KPatience, Aisleriot or PySolFC.</source>
        <translation>{file} ist keine Statistik von KPatience, Aisleriot oder PySolFC.</translation>
    </message>
    <message>
        <source>{file} is damaged or cut short.</source>
        <translation>{file} ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>{file} is damaged: “{detail}” is not what it should be.</source>
        <translation>{file} ist beschädigt: „{detail}“ hat keinen gültigen Wert.</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>Which stock pile? Press 1 to 5.</source>
        <translation>Welcher Talonstapel? Drücke 1 bis 5.</translation>
    </message>
    <message>
        <source>Picked up {cards}. Fits: {places}.</source>
        <translation>{cards} aufgenommen. Passt auf: {places}.</translation>
    </message>
    <message>
        <source>Picked up {cards}. Fits nowhere.</source>
        <translation>{cards} aufgenommen. Passt nirgends.</translation>
    </message>
</context>
<context>
    <name>lesson</name>
    <message>
        <source>Dealt too early</source>
        <translation>Zu früh ausgeteilt</translation>
    </message>
    <message>
        <source>The wrong pile</source>
        <translation>Lieber ein anderer Stapel</translation>
    </message>
    <message>
        <source>A king in the gap</source>
        <translation>König in der Lücke</translation>
    </message>
    <message>
        <source>Joker blocked</source>
        <translation>Joker blockiert</translation>
    </message>
    <message>
        <source>A run missed</source>
        <translation>Kartenfamilie übersehen</translation>
    </message>
    <message>
        <source>A gap missed</source>
        <translation>Lücke verpasst</translation>
    </message>
    <message>
        <source>A group broken up</source>
        <translation>Gruppe getrennt</translation>
    </message>
    <message>
        <source>A card covered</source>
        <translation>Karte zugedeckt</translation>
    </message>
    <message>
        <source>A run in the wrong column</source>
        <translation>Kartenfamilie in der falschen Spalte</translation>
    </message>
    <message>
        <source>A better move</source>
        <translation>Ein besserer Zug</translation>
    </message>
    <message>
        <source>A long think</source>
        <translation>Lange überlegt</translation>
    </message>
    <message numerus="yes">
        <source>You took {moves} moves where %n would have done.</source>
        <translation>
            <numerusform>Du hast {moves} Züge gebraucht, wo einer genügt hätte.</numerusform>
            <numerusform>Du hast {moves} Züge gebraucht, wo %n genügt hätten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} took the spot on {onto} that {other} needed.</source>
        <translation>{card} hat den Platz auf {onto:dat} belegt, den {other} gebraucht hätte.</translation>
    </message>
    <message>
        <source>{card} covered {onto}, which had to move first.</source>
        <translation>{card} hat {onto:acc} zugedeckt, doch diese Karte hätte zuerst ziehen müssen.</translation>
    </message>
    <message>
        <source>{card} completed the run in the wrong column.</source>
        <translation>{card} hat die Kartenfamilie in der falschen Spalte vollendet.</translation>
    </message>
    <message>
        <source>{card} moved too soon: {other} had to go first.</source>
        <translation>{card} kam zu früh: Erst hätte {other} ziehen müssen.</translation>
    </message>
    <message numerus="yes">
        <source>{card} made %n move(s) too many.</source>
        <translation>
            <numerusform>Du hast {card:acc} einmal zu oft bewegt.</numerusform>
            <numerusform>Du hast {card:acc} %n-mal zu oft bewegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>You put {card} on the joker. A win without the joker earns {number} points more.</source>
        <translation>Du hast {card:acc} auf den Joker gelegt. Ein Sieg ohne Joker bringt {number} Punkte mehr.</translation>
    </message>
    <message>
        <source>You moved {card}, but there was a stronger move.</source>
        <translation>Du hast {card:acc} bewegt, aber es gab einen stärkeren Zug.</translation>
    </message>
    <message>
        <source>A spot taken</source>
        <translation>Platz belegt</translation>
    </message>
    <message>
        <source>Joker not needed</source>
        <translation>Joker nicht nötig</translation>
    </message>
    <message>
        <source>Your chance of winning fell from {before}% to {after}%.</source>
        <translation>Deine Gewinnchance ist von {before}&#xa0;% auf {after}&#xa0;% gesunken.</translation>
    </message>
    <message>
        <source>That cost about {points} points.</source>
        <translation>Das hat etwa {points} Punkte gekostet.</translation>
    </message>
    <message>
        <source>That cost about {points} points of time bonus.</source>
        <translation>Das hat etwa {points} Punkte Zeitbonus gekostet.</translation>
    </message>
    <message>
        <source>The shorter way reaches the same position.</source>
        <translation>Der kürzere Weg führt zur selben Stellung.</translation>
    </message>
    <message>
        <source>{card} took your last empty column.</source>
        <translation>{card} hat deine letzte leere Spalte belegt.</translation>
    </message>
    <message>
        <source>{card} took one of your empty columns.</source>
        <translation>{card} hat eine deiner leeren Spalten belegt.</translation>
    </message>
    <message>
        <source>{card} blocked the joker, and can leave only for an empty column.</source>
        <translation>{card} hat den Joker blockiert und kommt nur über eine leere Spalte wieder weg.</translation>
    </message>
    <message>
        <source>{card} and other cards moved more often than needed.</source>
        <translation>Du hast {card:acc} und andere Karten öfter bewegt als nötig.</translation>
    </message>
    <message>
        <source>{card} moved too soon: {other} needed that spot first.</source>
        <translation>{card} kam zu früh: Diesen Platz hätte vorher {other} gebraucht.</translation>
    </message>
    <message>
        <source>You dealt while there was more to do.</source>
        <translation>Vor dem Austeilen war noch etwas zu holen.</translation>
    </message>
    <message>
        <source>Another stock pile would have fitted better.</source>
        <translation>Ein anderer Talonstapel hätte besser gepasst.</translation>
    </message>
    <message>
        <source>{card} blocked the joker.</source>
        <translation>{card} hat den Joker blockiert.</translation>
    </message>
    <message>
        <source>You put {card} on {onto}, though it could go on {other}.</source>
        <translation>Du hast {card:acc} auf {onto:acc} gelegt statt auf {other:acc}.</translation>
    </message>
    <message>
        <source>You took {card} off {onto}, and so broke up a group.</source>
        <translation>Du hast {card:acc} von {onto:dat} genommen und so eine Gruppe getrennt.</translation>
    </message>
    <message>
        <source>That completes a run.</source>
        <translation>So vollendest du eine Kartenfamilie.</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>So wird eine Spalte frei.</translation>
    </message>
    <message>
        <source>That turns up a card.</source>
        <translation>So deckst du eine Karte auf.</translation>
    </message>
    <message numerus="yes">
        <source>You thought for %n second(s) here, while the bonus clock ran. Pause (P) stops it.</source>
        <translation>
            <numerusform>Hier hast du %n Sekunde überlegt, während die Bonuszeit lief. Eine Pause (P) hält sie an.</numerusform>
            <numerusform>Hier hast du %n Sekunden überlegt, während die Bonuszeit lief. Eine Pause (P) hält sie an.</numerusform>
        </translation>
    </message>
    <message>
        <source>The shorter way reaches the same position, with its columns reordered.</source>
        <translation>Der kürzere Weg führt zur selben Stellung, nur mit vertauschten Spalten.</translation>
    </message>
    <message>
        <source>Follow the hints from there, and you win without the joker.</source>
        <translation>Folgst du ab hier den Tipps, gewinnst du ohne Joker.</translation>
    </message>
    <message numerus="yes">
        <source>You took back %n move(s) that had shown no new card. Looking ahead is cheaper.</source>
        <translation>
            <numerusform>Du hast %n Zug zurückgenommen, der keine neue Karte gezeigt hatte. Vorausdenken ist günstiger.</numerusform>
            <numerusform>Du hast %n Züge zurückgenommen, die keine neue Karte gezeigt hatten. Vorausdenken ist günstiger.</numerusform>
        </translation>
    </message>
    <message>
        <source>Before dealing, you could have completed a run.</source>
        <translation>Vor dem Austeilen hättest du noch eine Kartenfamilie vollenden können.</translation>
    </message>
    <message>
        <source>Before dealing, you could have emptied a column.</source>
        <translation>Vor dem Austeilen hättest du noch eine Spalte freiräumen können.</translation>
    </message>
    <message>
        <source>Before dealing, you could have turned up a card.</source>
        <translation>Vor dem Austeilen hättest du noch eine Karte aufdecken können.</translation>
    </message>
    <message numerus="yes">
        <source>You had a sure way to {count} new cards, and your move makes sure of only %n.</source>
        <translation>
            <numerusform>Du hattest einen sicheren Weg zu {count} neuen Karten, mit deinem Zug ist nur eine sicher.</numerusform>
            <numerusform>Du hattest einen sicheren Weg zu {count} neuen Karten, mit deinem Zug sind nur %n sicher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You had a sure way to {count} runs, and your move makes sure of only %n.</source>
        <translation>
            <numerusform>Du hattest einen sicheren Weg zu {count} Kartenfamilien, mit deinem Zug ist nur eine sicher.</numerusform>
            <numerusform>Du hattest einen sicheren Weg zu {count} Kartenfamilien, mit deinem Zug sind nur %n sicher.</numerusform>
        </translation>
    </message>
    <message>
        <source>Luck aside, your chance of winning fell from {before}% to {after}%.</source>
        <translation>Vom Kartenglück abgesehen, ist deine Gewinnchance von {before}&#xa0;% auf {after}&#xa0;% gesunken.</translation>
    </message>
    <message>
        <source>Though the joker saved time, you lost about {points} points.</source>
        <translation>Der Joker hat zwar Zeit gespart, unterm Strich fehlen dir aber etwa {points} Punkte.</translation>
    </message>
    <message>
        <source>After {moves} moves in all, a run is complete.</source>
        <translation>Nach insgesamt {moves} Zügen ist eine Kartenfamilie fertig.</translation>
    </message>
    <message>
        <source>The whole plan completes a run after {moves} moves.</source>
        <translation>Mit dem ganzen Plan vollendest du nach {moves} Zügen eine Kartenfamilie.</translation>
    </message>
    <message>
        <source>After {moves} moves in all, a column is empty.</source>
        <translation>Nach insgesamt {moves} Zügen ist eine Spalte frei.</translation>
    </message>
    <message>
        <source>The whole plan empties a column after {moves} moves.</source>
        <translation>Mit dem ganzen Plan wird nach {moves} Zügen eine Spalte frei.</translation>
    </message>
    <message>
        <source>After {moves} moves in all, a card turns up.</source>
        <translation>Nach insgesamt {moves} Zügen deckst du eine Karte auf.</translation>
    </message>
    <message>
        <source>The whole plan turns up a card after {moves} moves.</source>
        <translation>Mit dem ganzen Plan deckst du nach {moves} Zügen eine Karte auf.</translation>
    </message>
    <message>
        <source>That completes {count} runs.</source>
        <translation>So vollendest du {count} Kartenfamilien.</translation>
    </message>
    <message>
        <source>After {moves} moves in all, {count} runs are complete.</source>
        <translation>Nach insgesamt {moves} Zügen sind {count} Kartenfamilien fertig.</translation>
    </message>
    <message>
        <source>The whole plan completes {count} runs in {moves} moves.</source>
        <translation>Der ganze Plan hat {moves} Züge und vollendet {count} Kartenfamilien.</translation>
    </message>
    <message>
        <source>That turns up {count} cards.</source>
        <translation>So deckst du {count} Karten auf.</translation>
    </message>
    <message>
        <source>After {moves} moves in all, {count} cards have turned up.</source>
        <translation>Nach insgesamt {moves} Zügen sind {count} Karten aufgedeckt.</translation>
    </message>
    <message>
        <source>The whole plan turns up {count} cards in {moves} moves.</source>
        <translation>Der ganze Plan hat {moves} Züge und deckt {count} Karten auf.</translation>
    </message>
    <message>
        <source>There is a quicker way, but this one leaves a better table.</source>
        <translation>Es ginge auch schneller, aber so liegen die Karten danach besser.</translation>
    </message>
    <message>
        <source>With that room you can go on to turn up a card.</source>
        <translation>Mit diesem Platz kommst du danach an eine verdeckte Karte.</translation>
    </message>
    <message>
        <source>You also turn up a card, and end with an empty column.</source>
        <translation>Außerdem deckst du eine Karte auf und hast am Ende eine leere Spalte.</translation>
    </message>
    <message>
        <source>You also end with an empty column.</source>
        <translation>Außerdem hast du am Ende eine leere Spalte.</translation>
    </message>
    <message numerus="yes">
        <source>You end with %n more empty column(s) than after your move.</source>
        <translation>
            <numerusform>Am Ende hast du eine leere Spalte mehr als nach deinem Zug.</numerusform>
            <numerusform>Am Ende hast du %n leere Spalten mehr als nach deinem Zug.</numerusform>
        </translation>
    </message>
    <message>
        <source>You end with the joker free.</source>
        <translation>Am Ende ist der Joker frei.</translation>
    </message>
    <message>
        <source>The wrong suit</source>
        <translation>Lieber die eigene Farbe</translation>
    </message>
    <message>
        <source>A better use for the gap</source>
        <translation>Lücke besser nutzen</translation>
    </message>
    <message>
        <source>A card missed</source>
        <translation>Karte verpasst</translation>
    </message>
    <message>
        <source>A detour</source>
        <translation>Umweg</translation>
    </message>
    <message>
        <source>A move taken back</source>
        <translation>Zug zurückgenommen</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>&amp;Nächste Lektion</translation>
    </message>
    <message>
        <source>&amp;Back to the graph</source>
        <translation>Zurück zur &amp;Kurve</translation>
    </message>
    <message>
        <source>&amp;Your move</source>
        <translation>&amp;Dein Zug</translation>
    </message>
    <message>
        <source>The b&amp;etter way</source>
        <translation>Der &amp;bessere Weg</translation>
    </message>
    <message>
        <source>&amp;Whole plan</source>
        <translation>&amp;Ganzer Plan</translation>
    </message>
    <message>
        <source>&amp;Try it yourself</source>
        <translation>Selbst &amp;versuchen</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}, at move {step}</source>
        <translation>Lektion {number} von {count}, bei Zug {step}</translation>
    </message>
    <message>
        <source>&amp;Your moves</source>
        <translation>&amp;Deine Züge</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>Z&amp;urück</translation>
    </message>
    <message>
        <source>From the &amp;start</source>
        <translation>Von &amp;vorn</translation>
    </message>
    <message>
        <source>Show the &amp;goal</source>
        <translation>Z&amp;iel zeigen</translation>
    </message>
    <message>
        <source>Find a better way</source>
        <translation>Finde einen besseren Weg</translation>
    </message>
    <message>
        <source>Yes, well found!</source>
        <translation>Ja, genau so!</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Noch nicht ganz</translation>
    </message>
    <message>
        <source>Give me a &amp;nudge</source>
        <translation>&amp;Denkanstoß</translation>
    </message>
    <message>
        <source>Show the &amp;answer</source>
        <translation>&amp;Lösung zeigen</translation>
    </message>
    <message>
        <source>Your way is as good as the coach’s, and better than in your game.</source>
        <translation>Besser hätte es der Trainer auch nicht gemacht.</translation>
    </message>
    <message>
        <source>Take the move back, or start again.</source>
        <translation>Nimm den Zug zurück oder fang von vorn an.</translation>
    </message>
    <message>
        <source>This is the table to reach. The order of the columns does not matter.</source>
        <translation>So sollen die Karten am Ende liegen. Die Reihenfolge der Spalten ist egal.</translation>
    </message>
    <message>
        <source>Play the moves that the table shows.</source>
        <translation>Spiele die Züge nach, die auf dem Tisch gezeigt werden.</translation>
    </message>
    <message>
        <source>A move too soon</source>
        <translation>Voreiliger Zug</translation>
    </message>
    <message>
        <source>The better way needs the joker for {other}.</source>
        <translation>Der bessere Weg braucht den Joker für {other:acc}.</translation>
    </message>
    <message>
        <source>The better way needs it for {other}.</source>
        <translation>Der bessere Weg braucht die Lücke für {other:acc}.</translation>
    </message>
    <message>
        <source>Moving {card} blocked a sure way to a complete run.</source>
        <translation>Der Zug mit {card:dat} hat einen sicheren Weg zu einer vollständigen Kartenfamilie verbaut.</translation>
    </message>
    <message>
        <source>Moving {card} blocked a sure way to an empty column.</source>
        <translation>Der Zug mit {card:dat} hat einen sicheren Weg zu einer leeren Spalte verbaut.</translation>
    </message>
    <message>
        <source>Moving {card} blocked a sure way to a face-down card.</source>
        <translation>Der Zug mit {card:dat} hat einen sicheren Weg zu einer verdeckten Karte verbaut.</translation>
    </message>
    <message>
        <source>Better: {0}.</source>
        <translation>Besser: {0}.</translation>
    </message>
    <message>
        <source>Better: {0}, and then {1}.</source>
        <translation>Besser: erst {0}, dann {1}.</translation>
    </message>
    <message>
        <source>Better: {0}, then {1}, and then {2}.</source>
        <translation>Besser: erst {0}, dann {1}, dann {2}.</translation>
    </message>
    <message>
        <source>Better: first {0}.</source>
        <translation>Besser: zuerst {0}.</translation>
    </message>
    <message>
        <source>Better: {0}, and later {1}.</source>
        <translation>Besser: erst {0}, später {1}.</translation>
    </message>
    <message>
        <source>Your move leads to a run, but at a price.</source>
        <translation>Dein Zug bringt zwar eine Kartenfamilie, aber die ist teuer erkauft.</translation>
    </message>
    <message>
        <source>Your move leads to a new card, but at a price.</source>
        <translation>Dein Zug bringt zwar eine neue Karte, aber die ist teuer erkauft.</translation>
    </message>
    <message>
        <source>Your move leads to a run, but blocks a sure way {to_gain}.</source>
        <translation>Dein Zug bringt zwar eine Kartenfamilie, verbaut aber einen sicheren Weg {to_gain}.</translation>
    </message>
    <message>
        <source>Your move empties a column, but blocks a sure way {to_gain}.</source>
        <translation>Dein Zug räumt zwar eine Spalte frei, verbaut aber einen sicheren Weg {to_gain}.</translation>
    </message>
    <message>
        <source>Your move leads to a new card, but blocks a sure way {to_gain}.</source>
        <translation>Dein Zug bringt zwar eine neue Karte, verbaut aber einen sicheren Weg {to_gain}.</translation>
    </message>
    <message>
        <source>Your move blocked a sure way {to_gain}.</source>
        <translation>Dein Zug hat einen sicheren Weg {to_gain} verbaut.</translation>
    </message>
    <message>
        <source>That makes one more empty column.</source>
        <translation>So wird eine weitere Spalte frei.</translation>
    </message>
    <message>
        <source>After {moves} moves in all, one more column is empty.</source>
        <translation>Nach insgesamt {moves} Zügen ist eine weitere Spalte frei.</translation>
    </message>
    <message>
        <source>The whole plan empties one more column after {moves} moves.</source>
        <translation>Mit dem ganzen Plan wird nach {moves} Zügen eine weitere Spalte frei.</translation>
    </message>
    <message>
        <source>That was hard to see, but needs no luck.</source>
        <translation>Das war schwer zu sehen, aber Glück brauchst du dafür nicht.</translation>
    </message>
    <message>
        <source>You turn up a card too.</source>
        <translation>Eine Karte deckst du dabei auch auf.</translation>
    </message>
    <message>
        <source>No luck needed.</source>
        <translation>Glück brauchst du dafür nicht.</translation>
    </message>
    <message numerus="yes">
        <source>On the way, it puts %n more card(s) in order.</source>
        <translation>
            <numerusform>Nebenbei bringst du eine weitere Karte in die richtige Reihenfolge.</numerusform>
            <numerusform>Nebenbei bringst du %n weitere Karten in die richtige Reihenfolge.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} und {last}</translation>
    </message>
</context>
<context>
    <name>menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Neues Spiel …</translation>
    </message>
    <message>
        <source>&amp;Deal of the day</source>
        <translation>&amp;Tagesspiel</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Von vorn beginnen</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Give up</source>
        <translation>Auf&amp;geben</translation>
    </message>
    <message>
        <source>Paste a &amp;challenge</source>
        <translation>Duell-&amp;Code einfügen</translation>
    </message>
    <message>
        <source>P&amp;layers…</source>
        <translation>Spie&amp;ler …</translation>
    </message>
    <message>
        <source>&amp;Open record…</source>
        <translation>Spielstand ö&amp;ffnen …</translation>
    </message>
    <message>
        <source>&amp;Save record…</source>
        <translation>Spielstand &amp;speichern …</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>Stat&amp;istik</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Zug</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Zug zurück</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Zug &amp;wiederholen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Watch the hint’s plan</source>
        <translation>&amp;Plan zum Tipp ansehen</translation>
    </message>
    <message>
        <source>&amp;Finish for me</source>
        <translation>Automatisch zu &amp;Ende spielen</translation>
    </message>
    <message>
        <source>&amp;Can I still win?</source>
        <translation>&amp;Kann ich noch gewinnen?</translation>
    </message>
    <message>
        <source>&amp;Show me how</source>
        <translation>Zeig &amp;mir, wie es geht</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Themes…</source>
        <translation>&amp;Kartendesigns …</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>&amp;Systemsprache</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen …</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;About Spider Qt</source>
        <translation>Ü&amp;ber Spider Qt</translation>
    </message>
    <message>
        <source>&amp;Back to the deal of the day</source>
        <translation>&amp;Zurück zum Tagesspiel</translation>
    </message>
    <message>
        <source>&amp;Back to the duel</source>
        <translation>&amp;Zurück zum Duell</translation>
    </message>
    <message>
        <source>&amp;Back to your own game</source>
        <translation>&amp;Zurück zu deinem Spiel</translation>
    </message>
    <message>
        <source>Toda&amp;y…</source>
        <translation>&amp;Heute …</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>A&amp;ufgaben lösen</translation>
    </message>
    <message>
        <source>Spider Qt is now in your applications menu.</source>
        <translation>Spider Qt steht jetzt in deinem Anwendungsmenü.</translation>
    </message>
    <message>
        <source>Spider Qt is no longer in your applications menu.</source>
        <translation>Spider Qt steht nicht mehr in deinem Anwendungsmenü.</translation>
    </message>
    <message>
        <source>Show in the applications &amp;menu</source>
        <translation>Im &amp;Anwendungsmenü zeigen</translation>
    </message>
</context>
<context>
    <name>move</name>
    <message>
        <source>Undo</source>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>Deal stock pile {number}</source>
        <translation>Talonstapel {number} austeilen</translation>
    </message>
    <message>
        <source>{card} from column {source} to the joker</source>
        <translation>{card} von Spalte {source} auf den Joker</translation>
    </message>
    <message>
        <source>{card} from the joker to column {target}</source>
        <translation>{card} vom Joker auf Spalte {target}</translation>
    </message>
    <message>
        <source>{card} from column {source} to column {target}</source>
        <translation>{card} von Spalte {source} auf Spalte {target}</translation>
    </message>
    <message>
        <source>deal the pile with {card}</source>
        <translation>den Stapel mit {card:dat} austeilen</translation>
    </message>
    <message>
        <source>deal</source>
        <translation>austeilen</translation>
    </message>
    <message>
        <source>{card} onto {onto}</source>
        <translation>{card:acc} auf {onto:acc}</translation>
    </message>
    <message>
        <source>{card} onto the joker</source>
        <translation>{card:acc} auf den Joker</translation>
    </message>
    <message>
        <source>{card} into the empty column</source>
        <translation>{card:acc} in die leere Spalte</translation>
    </message>
    <message>
        <source>{card} into an empty column</source>
        <translation>{card:acc} in eine leere Spalte</translation>
    </message>
    <message>
        <source>{rank}{suit}</source>
        <translation>{suit}{rank}</translation>
    </message>
    <message>
        <source>Deal: {card}</source>
        <translation>Austeilen: {card}</translation>
    </message>
    <message>
        <source>{card} to gap</source>
        <translation>{card} in Lücke</translation>
    </message>
    <message>
        <source>{card} on {onto}</source>
        <translation>{card} auf {onto}</translation>
    </message>
    <message>
        <source>{card} to joker</source>
        <translation>{card} auf Joker</translation>
    </message>
</context>
<context>
    <name>narration</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>one hidden</source>
        <translation>eine verdeckt</translation>
    </message>
    <message>
        <source>two hidden</source>
        <translation>zwei verdeckt</translation>
    </message>
    <message>
        <source>three hidden</source>
        <translation>drei verdeckt</translation>
    </message>
    <message>
        <source>four hidden</source>
        <translation>vier verdeckt</translation>
    </message>
    <message>
        <source>five hidden</source>
        <translation>fünf verdeckt</translation>
    </message>
    <message>
        <source>dealt</source>
        <translation>ausgeteilt</translation>
    </message>
    <message>
        <source>{card} on top</source>
        <translation>oben {card}</translation>
    </message>
    <message>
        <source>face down</source>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>none in sight</source>
        <translation>keine zu sehen</translation>
    </message>
    <message>
        <source>One rank higher: {higher}. One rank lower: {lower}.</source>
        <translation>Eins höher: {higher}. Eins niedriger: {lower}.</translation>
    </message>
    <message numerus="yes">
        <source>{kind}, deal {number}, after %n step(s).</source>
        <translation>
            <numerusform>{kind}, Spiel {number}, nach %n Zug.</numerusform>
            <numerusform>{kind}, Spiel {number}, nach %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run completed in column {number}</source>
        <translation>Kartenfamilie in Spalte {number} vollendet</translation>
    </message>
    <message>
        <source>{card} turns up in column {number}</source>
        <translation>{card} in Spalte {number} aufgedeckt</translation>
    </message>
    <message>
        <source>Column {number} is empty</source>
        <translation>Spalte {number} ist leer</translation>
    </message>
    <message>
        <source>All eight runs are complete</source>
        <translation>Alle acht Kartenfamilien sind vollendet</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Kartentisch</translation>
    </message>
    <message>
        <source>Arrow keys explore, Space picks up and puts down, Enter plays the best move, F1 lists all keys.</source>
        <translation>Mit den Pfeiltasten erkundest du den Tisch, die Leertaste nimmt Karten auf und legt sie ab, die Eingabetaste spielt den besten Zug, F1 nennt alle Tasten.</translation>
    </message>
</context>
<context>
    <name>new game</name>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Empty for a fresh deal</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Only deals that can be &amp;won</source>
        <translation>Nur &amp;lösbare Spiele</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>Sch&amp;wierigkeit</translation>
    </message>
    <message>
        <source>Deal &amp;number</source>
        <translation>Spiel&amp;nummer</translation>
    </message>
    <message>
        <source>R&amp;ival</source>
        <translation>&amp;Gegner</translation>
    </message>
    <message>
        <source>Give up and &amp;deal</source>
        <translation>Aufgeben und &amp;starten</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>&amp;Spiel starten</translation>
    </message>
    <message>
        <source>Sees no more than you, and takes {seconds} seconds a move.</source>
        <translation>Sieht nicht mehr als du und braucht {seconds} Sekunden pro Zug.</translation>
    </message>
    <message>
        <source>Deal numbers run from 1 to {last}.</source>
        <translation>Spielnummern reichen von 1 bis {last}.</translation>
    </message>
    <message>
        <source>{name} has played no such game that is new to you.</source>
        <translation>Von {name} gibt es kein solches Spiel, das du noch nicht kennst.</translation>
    </message>
    <message>
        <source>A rival plays the same deal, and their score runs beside yours.</source>
        <translation>Ein Gegner spielt mit denselben Karten um die Wette.</translation>
    </message>
    <message>
        <source>You get a deal that they have played, and their score to beat.</source>
        <translation>Du bekommst Karten, die dein Gegner schon gespielt hat. Schaffst du mehr Punkte?</translation>
    </message>
    <message>
        <source>Suits</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>Ohne Gegner</translation>
    </message>
    <message>
        <source>The same number always gives the same cards.</source>
        <translation>Dieselbe Nummer ergibt immer dieselben Karten.</translation>
    </message>
    <message>
        <source>‹  &amp;Back</source>
        <translation>‹  &amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Rival, deal number…</source>
        <translation>G&amp;egner, Spielnummer …</translation>
    </message>
    <message>
        <source>Rival: {name}.</source>
        <translation>Gegner: {name}.</translation>
    </message>
    <message>
        <source>Deal number {number}.</source>
        <translation>Spielnummer {number}.</translation>
    </message>
</context>
<context>
    <name>notices</name>
    <message>
        <source>Your game is saved. If you report the error, please include this file:</source>
        <translation>Dein Spiel ist gespeichert. Wenn du den Fehler meldest, schick bitte diese Datei mit:</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Etwas ist schiefgegangen</translation>
    </message>
    <message>
        <source>Your game is open in another window. Two windows would save over each other, so please play on there.</source>
        <translation>Dein Spiel ist schon in einem anderen Fenster geöffnet. Bitte spiel dort weiter, denn zwei Fenster würden einander den Spielstand überschreiben.</translation>
    </message>
    <message>
        <source>Spider Qt is already running</source>
        <translation>Spider Qt läuft schon</translation>
    </message>
    <message>
        <source>The coach’s search broke off, and so did a second try. That costs your game nothing.</source>
        <translation>Die Suche des Trainers ist abgebrochen, auch beim zweiten Versuch. Für dein Spiel hat das keine Folgen.</translation>
    </message>
    <message>
        <source>Your rival’s game could not be worked out. Play on: it is tried again.</source>
        <translation>Das Spiel deines Gegners ließ sich nicht berechnen. Spiel ruhig weiter: Es wird gleich noch einmal versucht.</translation>
    </message>
    <message>
        <source>The coach is choosing the deal of the day. That can take a while.</source>
        <translation>Der Trainer sucht das Tagesspiel aus. Das kann einen Moment dauern.</translation>
    </message>
    <message>
        <source>The deal of the day is ready when you are.</source>
        <translation>Das Tagesspiel liegt für dich bereit.</translation>
    </message>
</context>
<context>
    <name>nudge</name>
    <message>
        <source>Look at the top cards of the stock, and at the first column.</source>
        <translation>Sieh dir die obersten Karten im Talon an, und die erste Spalte.</translation>
    </message>
    <message>
        <source>Begin with {card}.</source>
        <translation>Fang mit {card:dat} an.</translation>
    </message>
</context>
<context>
    <name>numbers</name>
    <message>
        <source>{number}%</source>
        <translation>{number} %</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} Min.</translation>
    </message>
    <message>
        <source>{hours} h</source>
        <translation>{hours} Std.</translation>
    </message>
</context>
<context>
    <name>offers</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;OK</translation>
    </message>
    <message>
        <source>&amp;Let’s go</source>
        <translation>&amp;Los geht’s</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>&amp;Weiterspielen</translation>
    </message>
    <message>
        <source>&amp;Finish for me</source>
        <translation>Automatisch zu &amp;Ende spielen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>No useful move is left: none leads to a new card or a run.</source>
        <translation>Hier geht es nicht weiter: Kein Zug bringt noch eine neue Karte oder eine Kartenfamilie.</translation>
    </message>
    <message>
        <source>Almost there! The rest is only tidying up.</source>
        <translation>Fast geschafft! Jetzt muss nur noch aufgeräumt werden.</translation>
    </message>
    <message>
        <source>The coach has no hint here, but there may still be a way.</source>
        <translation>Hier weiß auch der Trainer nicht weiter. Vielleicht findest du noch einen Weg.</translation>
    </message>
    <message>
        <source>G&amp;o on</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>&amp;Nächster Zug</translation>
    </message>
    <message>
        <source>&amp;Take over</source>
        <translation>Ü&amp;bernehmen</translation>
    </message>
    <message>
        <source>The coach is playing. Pause to see what a move is for.</source>
        <translation>Der Trainer spielt. Bei „Pause“ erklärt er dir jeden Zug.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Zug zurüc&amp;k</translation>
    </message>
</context>
<context>
    <name>panel</name>
    <message>
        <source>Mor&amp;e…</source>
        <translation>&amp;Mehr …</translation>
    </message>
</context>
<context>
    <name>places</name>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Spalte {number}</translation>
    </message>
    <message>
        <source>Stock pile {number}</source>
        <translation>Talonstapel {number}</translation>
    </message>
    <message>
        <source>Foundation {number}</source>
        <translation>Basisstapel {number}</translation>
    </message>
</context>
<context>
    <name>players</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Everyone has their own games, statistics, cards and settings.</source>
        <translation>Jeder hat seine eigenen Spiele, Karten und Einstellungen.</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen …</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Hinzufügen …</translation>
    </message>
    <message>
        <source>&amp;Switch player</source>
        <translation>Spieler &amp;wechseln</translation>
    </message>
    <message>
        <source>&amp;Bring back</source>
        <translation>&amp;Zurückholen</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Entfernen …</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Neuer Spieler</translation>
    </message>
    <message>
        <source>Rename the player</source>
        <translation>Spieler umbenennen</translation>
    </message>
    <message>
        <source>All games of “{name}” are kept, and you can bring them back here.</source>
        <translation>Alle Spiele von „{name}“ bleiben erhalten und lassen sich hier zurückholen.</translation>
    </message>
    <message>
        <source>Remove the player?</source>
        <translation>Spieler entfernen?</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Another player has that name.</source>
        <translation>Diesen Namen hat schon jemand.</translation>
    </message>
    <message>
        <source>A removed player has that name.</source>
        <translation>Diesen Namen hat ein entfernter Spieler.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>playing now</source>
        <translation>spielt gerade</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Spieler 1</translation>
    </message>
</context>
<context>
    <name>preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>&amp;Animation</translation>
    </message>
    <message>
        <source>One click &amp;moves a card</source>
        <translation>Ein &amp;Klick bewegt die Karte</translation>
    </message>
    <message>
        <source>Game bar for the left &amp;hand</source>
        <translation>Spielleiste für Links&amp;händer</translation>
    </message>
    <message>
        <source>Show the sco&amp;re</source>
        <translation>&amp;Punkte anzeigen</translation>
    </message>
    <message>
        <source>Show the cloc&amp;k</source>
        <translation>&amp;Uhr anzeigen</translation>
    </message>
    <message>
        <source>Show the chance to &amp;win (counts as a hint)</source>
        <translation>&amp;Gewinnchance anzeigen (zählt als Tipp)</translation>
    </message>
    <message>
        <source>&amp;Light for “Can I still win?”</source>
        <translation>A&amp;mpel für „Kann ich noch gewinnen?“</translation>
    </message>
    <message>
        <source>The light sees hidden cards, so games played with it set no record.</source>
        <translation>Die Ampel kennt die verdeckten Karten. Spiele mit ihr stellen deshalb keinen Rekord auf.</translation>
    </message>
    <message>
        <source>&amp;Sounds</source>
        <translation>Klä&amp;nge</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Lautstärke</translation>
    </message>
    <message>
        <source>Larger &amp;text</source>
        <translation>Größere Schri&amp;ft</translation>
    </message>
</context>
<context>
    <name>puzzle</name>
    <message>
        <source>&amp;Back to the game</source>
        <translation>Zurück zum Sp&amp;iel</translation>
    </message>
    <message>
        <source>E&amp;xplain the trick</source>
        <translation>Kniff &amp;erklären</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Well done: solved at the first try!</source>
        <translation>Sehr gut – gleich im ersten Versuch!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Geschafft!</translation>
    </message>
    <message numerus="yes">
        <source>Complete a run in %n move(s)</source>
        <translation>
            <numerusform>Vollende in %n Zug eine Kartenfamilie</numerusform>
            <numerusform>Vollende in %n Zügen eine Kartenfamilie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win an empty column in %n move(s)</source>
        <translation>
            <numerusform>Räume in %n Zug eine Spalte leer</numerusform>
            <numerusform>Räume in %n Zügen eine Spalte leer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn a card up in %n move(s)</source>
        <translation>
            <numerusform>Decke in %n Zug eine Karte auf</numerusform>
            <numerusform>Decke in %n Zügen eine Karte auf</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left</source>
        <translation>
            <numerusform>Noch %n Zug</numerusform>
            <numerusform>Noch %n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>The answer, move {number}: {move}.</source>
        <translation>Die Lösung, Zug {number}: {move}.</translation>
    </message>
    <message>
        <source>That is how it goes. “From the start” lets you play it yourself.</source>
        <translation>So geht es. Mit „Von vorn“ kannst du es selbst nachspielen.</translation>
    </message>
    <message>
        <source>The trick: let cards wait in an empty column.</source>
        <translation>Der Kniff: Karten in einer leeren Spalte warten lassen.</translation>
    </message>
    <message>
        <source>The trick: the joker lifts a card out of the way.</source>
        <translation>Der Kniff: Der Joker hebt eine Karte aus dem Weg.</translation>
    </message>
    <message>
        <source>The trick: move only a part of a group.</source>
        <translation>Der Kniff: nur einen Teil einer Gruppe bewegen.</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Stufe {level}</translation>
    </message>
    <message>
        <source>Level {level} of {count}</source>
        <translation>Stufe {level} von {count}</translation>
    </message>
    <message>
        <source>Your rating: {rating} ({change})</source>
        <translation>Deine Wertung: {rating} ({change})</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>Aufgabe {number} von {count}</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Fertig</translation>
    </message>
    <message>
        <source>&amp;Next puzzle</source>
        <translation>&amp;Nächste Aufgabe</translation>
    </message>
    <message numerus="yes">
        <source>In the end, %n column(s) must be empty.</source>
        <translation>
            <numerusform>Am Ende muss %n Spalte leer sein.</numerusform>
            <numerusform>Am Ende müssen %n Spalten leer sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>From king to ace, in one suit. No dealing, and no clock.</source>
        <translation>Vom König bis zum Ass, in einer Farbe. Ohne Austeilen und ohne Uhr.</translation>
    </message>
    <message>
        <source>Any column will do. No dealing, and no clock.</source>
        <translation>Welche Spalte, ist egal. Ohne Austeilen und ohne Uhr.</translation>
    </message>
    <message>
        <source>Not quite: your moves are used up.</source>
        <translation>Noch nicht ganz: Die Züge sind aufgebraucht.</translation>
    </message>
    <message>
        <source>You began well, but move {number} led astray: {move}.</source>
        <translation>Der Anfang war gut, erst Zug {number} führte vom Weg ab: {move}.</translation>
    </message>
    <message>
        <source>You will meet this puzzle again on another day.</source>
        <translation>Diese Aufgabe kommt an einem anderen Tag noch einmal.</translation>
    </message>
    <message>
        <source>Seen before</source>
        <translation>Ein Wiedersehen</translation>
    </message>
    <message>
        <source>The trick: park cards, and fetch them again.</source>
        <translation>Der Kniff: Karten parken und wieder abholen.</translation>
    </message>
    <message>
        <source>The trick: uncover a card for others to land on.</source>
        <translation>Der Kniff: eine Karte freilegen, auf die andere passen.</translation>
    </message>
    <message>
        <source>The first move led astray: {move}.</source>
        <translation>Schon der erste Zug führte vom Weg ab: {move}.</translation>
    </message>
</context>
<context>
    <name>questions</name>
    <message>
        <source>Give up this game?</source>
        <translation>Dieses Spiel aufgeben?</translation>
    </message>
    <message>
        <source>&amp;Give up</source>
        <translation>Auf&amp;geben</translation>
    </message>
    <message>
        <source>The coach sees the hidden cards. Once it has answered, the game still counts as won or lost, but sets no record.</source>
        <translation>Der Trainer kennt die verdeckten Karten. Nach seiner Antwort zählt das Spiel weiterhin als gewonnen oder verloren, stellt aber keinen Rekord mehr auf.</translation>
    </message>
    <message>
        <source>Ask the coach?</source>
        <translation>Den Trainer fragen?</translation>
    </message>
    <message>
        <source>The game in progress</source>
        <translation>Das laufende Spiel</translation>
    </message>
    <message>
        <source>Your unfinished deal of {day}</source>
        <translation>Dein angefangenes Tagesspiel vom {day}</translation>
    </message>
    <message>
        <source>The duel that you put aside</source>
        <translation>Dein angefangenes Duell</translation>
    </message>
    <message>
        <source>The game that you put aside</source>
        <translation>Dein angefangenes eigenes Spiel</translation>
    </message>
    <message>
        <source>{game} will count as lost.</source>
        <translation>{game} zählt dann als verloren.</translation>
    </message>
    <message>
        <source>Give up your other game?</source>
        <translation>Dein anderes Spiel aufgeben?</translation>
    </message>
    <message>
        <source>&amp;Ask</source>
        <translation>&amp;Fragen</translation>
    </message>
    <message>
        <source>The coach sees the hidden cards. A game that it has played in is no win, even if you take over and finish it.</source>
        <translation>Der Trainer kennt die verdeckten Karten. Ein Spiel, in dem er gezogen hat, zählt nicht als Sieg – auch wenn du übernimmst und es zu Ende spielst.</translation>
    </message>
    <message>
        <source>Your latest games could not be saved. Save them elsewhere, such as on a USB stick, and “Restore” in the statistics brings them back.</source>
        <translation>Deine letzten Spiele ließen sich nicht speichern. Sichere sie woanders, etwa auf einem USB-Stick. Mit „Wiederherstellen“ in der Statistik holst du sie zurück.</translation>
    </message>
    <message>
        <source>Save before you quit?</source>
        <translation>Vor dem Beenden sichern?</translation>
    </message>
    <message>
        <source>&amp;Quit and lose them</source>
        <translation>&amp;Ohne Sichern beenden</translation>
    </message>
    <message>
        <source>&amp;Save elsewhere…</source>
        <translation>Woanders &amp;sichern …</translation>
    </message>
    <message>
        <source>Let the coach play?</source>
        <translation>Den Trainer spielen lassen?</translation>
    </message>
    <message>
        <source>{game} will end. It is practice, so it is not counted.</source>
        <translation>{game} endet dann. Als Übung wird es nicht gewertet.</translation>
    </message>
    <message>
        <source>&amp;Show me how</source>
        <translation>Zeig &amp;mir, wie es geht</translation>
    </message>
    <message>
        <source>Reset the statistics?</source>
        <translation>Statistik zurücksetzen?</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>All finished games move to a backup, which you can restore here at any time. Games in progress and your rating at puzzles stay as they are.</source>
        <translation>Alle beendeten Spiele kommen in eine Sicherung, die du hier jederzeit wiederherstellen kannst. Laufende Spiele und deine Wertung bei Aufgaben bleiben, wie sie sind.</translation>
    </message>
</context>
<context>
    <name>records</name>
    <message>
        <source>{file} cannot be read ({value}).</source>
        <translation>{file} lässt sich nicht lesen ({value}).</translation>
    </message>
    <message>
        <source>{file} is larger than 5 MB, the limit for a record.</source>
        <translation>{file} ist größer als 5 MB – mehr darf ein Spielstand nicht haben.</translation>
    </message>
    <message>
        <source>{file} has more than 100,000 steps, the limit for a record.</source>
        <translation>{file} hat über 100.000 Züge – mehr darf ein Spielstand nicht haben.</translation>
    </message>
    <message>
        <source>{file} is no game record: line {value} is not JSON.</source>
        <translation>{file} ist kein Spielstand: Zeile {value} ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>{file} is no game record.</source>
        <translation>{file} ist kein Spielstand.</translation>
    </message>
    <message>
        <source>{file} comes from a newer version of Spider Qt.</source>
        <translation>{file} stammt aus einer neueren Version von Spider Qt.</translation>
    </message>
    <message>
        <source>{file} is no game record: “{key}” is missing.</source>
        <translation>{file} ist kein Spielstand: „{key}“ fehlt.</translation>
    </message>
    <message>
        <source>{file}: “{key}” cannot be {value}.</source>
        <translation>{file}: {value} ist kein gültiger Wert für „{key}“.</translation>
    </message>
    <message>
        <source>{file}: “times” must have one entry for each move.</source>
        <translation>{file}: „times“ muss für jeden Zug genau einen Eintrag haben.</translation>
    </message>
    <message>
        <source>{file}: “times” cannot be {value} at step {step}.</source>
        <translation>{file}: „times“ kann bei Zug {step} nicht {value} sein.</translation>
    </message>
    <message>
        <source>{file}: step {step}, {value}, is not a move.</source>
        <translation>{file}: Eintrag {step} ({value}) ist kein Zug.</translation>
    </message>
    <message>
        <source>{file}: step {step}, {value}, is illegal. {why}</source>
        <translation>{file}: Zug {step} ({value}) ist nicht erlaubt. {why}</translation>
    </message>
    <message>
        <source>{file} is a game of {value} saved by KPatience, not one of Spider.</source>
        <translation>{file} stammt aus KPatience, ist aber kein Spider, sondern {value}.</translation>
    </message>
    <message>
        <source>{file} is a game with three suits. Spider Qt has one, two or four.</source>
        <translation>{file} ist ein Spiel mit drei Farben. Spider Qt kennt eine, zwei oder vier.</translation>
    </message>
    <message>
        <source>{file} is in KPatience’s legacy format, which holds no moves.</source>
        <translation>{file} hat das alte Format von KPatience, das keine Züge enthält.</translation>
    </message>
    <message>
        <source>{file} is a damaged KPatience game: line {value} cannot be read.</source>
        <translation>{file} ist ein beschädigtes KPatience-Spiel: Zeile {value} ist nicht lesbar.</translation>
    </message>
    <message>
        <source>{file} is a KPatience game whose cards are not those of its deal number.</source>
        <translation>{file} ist ein KPatience-Spiel, dessen Karten nicht zu seiner Spielnummer passen.</translation>
    </message>
    <message>
        <source>{file} is a game saved by PySolFC, which Spider Qt cannot open.</source>
        <translation>{file} ist ein Spielstand von PySolFC, den Spider Qt nicht öffnen kann.</translation>
    </message>
    <message>
        <source>{file}: step {step} is not a move of the Classic rules.</source>
        <translation>{file}: Zug {step} ist nach den klassischen Regeln nicht möglich.</translation>
    </message>
    <message>
        <source>This challenge comes from a newer version of Spider Qt.</source>
        <translation>Dieser Duell-Code stammt aus einer neueren Version von Spider Qt.</translation>
    </message>
    <message>
        <source>There is no challenge code in this text.</source>
        <translation>Dieser Text enthält keinen Duell-Code.</translation>
    </message>
    <message>
        <source>Part of the challenge code is missing. Copy the whole message.</source>
        <translation>Vom Duell-Code fehlt ein Teil. Kopiere die ganze Nachricht.</translation>
    </message>
    <message>
        <source>The challenge code was changed on its way. Ask for it again.</source>
        <translation>Der Duell-Code wurde unterwegs verändert. Lass ihn dir noch einmal schicken.</translation>
    </message>
    <message>
        <source>The game is too long for a challenge code: the limit is 3,000 steps.</source>
        <translation>Das Spiel ist zu lang für einen Duell-Code: Die Grenze liegt bei 3.000 Zügen.</translation>
    </message>
</context>
<context>
    <name>refusal</name>
    <message numerus="yes">
        <source>Fill the empty column(s) before you deal.</source>
        <translation>
            <numerusform>Fülle erst die leere Spalte, dann kannst du austeilen.</numerusform>
            <numerusform>Fülle erst die leeren Spalten, dann kannst du austeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is already won.</source>
        <translation>Das Spiel ist schon gewonnen.</translation>
    </message>
    <message>
        <source>The cards are there already.</source>
        <translation>Dort liegen die Karten schon.</translation>
    </message>
    <message>
        <source>There is no card to take there.</source>
        <translation>Dort liegt keine Karte.</translation>
    </message>
    <message>
        <source>Clear the cards on top, and this one turns up.</source>
        <translation>Diese Karte wird aufgedeckt, sobald nichts mehr auf ihr liegt.</translation>
    </message>
    <message>
        <source>Only cards of one suit, falling by one rank each, move together.</source>
        <translation>Zusammen wandern nur Karten einer Farbe, die der Reihe nach liegen.</translation>
    </message>
    <message>
        <source>A card goes only onto one that is a rank higher.</source>
        <translation>Eine Karte passt nur auf die nächsthöhere.</translation>
    </message>
    <message>
        <source>Nothing goes on an ace.</source>
        <translation>Auf ein Ass passt nichts.</translation>
    </message>
    <message>
        <source>The joker already holds a card.</source>
        <translation>Auf dem Joker liegt schon eine Karte.</translation>
    </message>
    <message>
        <source>The joker takes only one card.</source>
        <translation>Auf den Joker passt nur eine Karte.</translation>
    </message>
    <message>
        <source>That stock pile has been dealt.</source>
        <translation>Dieser Talonstapel ist schon ausgeteilt.</translation>
    </message>
    <message>
        <source>These rules deal the stock in order.</source>
        <translation>Nach diesen Regeln wird der Talon der Reihe nach ausgeteilt.</translation>
    </message>
    <message>
        <source>There is no step left to undo.</source>
        <translation>Weiter zurück geht es nicht.</translation>
    </message>
    <message>
        <source>Undo costs points, so it works once you have some.</source>
        <translation>„Zug zurück“ kostet Punkte und geht erst, wenn du welche hast.</translation>
    </message>
    <message>
        <source>This game has reached 100,000 steps, the limit.</source>
        <translation>Dieses Spiel hat die Grenze von 100.000 Zügen erreicht.</translation>
    </message>
    <message>
        <source>There is no step to redo.</source>
        <translation>Es gibt keinen Zug zum Wiederholen.</translation>
    </message>
    <message>
        <source>{card}: no column takes it.</source>
        <translation>{card} passt gerade auf keine Spalte.</translation>
    </message>
    <message>
        <source>A puzzle is solved without dealing.</source>
        <translation>Bei einer Aufgabe wird nicht ausgeteilt.</translation>
    </message>
    <message>
        <source>A king goes on no card, only into an empty column.</source>
        <translation>Ein König passt auf keine Karte, nur in eine leere Spalte.</translation>
    </message>
</context>
<context>
    <name>replay</name>
    <message>
        <source>Step</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Play &amp;on from here</source>
        <translation>Ab hier &amp;weiterspielen</translation>
    </message>
    <message>
        <source>&amp;Back to my game</source>
        <translation>Zurück zu &amp;meinem Spiel</translation>
    </message>
    <message>
        <source>Move {step} of {total}</source>
        <translation>Zug {step} von {total}</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Einen Zug zurück</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Einen Zug weiter</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Abs&amp;pielen</translation>
    </message>
    <message>
        <source>You are watching a replay. Your own game waits, untouched.</source>
        <translation>Du schaust nur zu. Dein eigenes Spiel wartet so lange.</translation>
    </message>
</context>
<context>
    <name>restore</name>
    <message>
        <source>Before the reset on {day} at {time}</source>
        <translation>Vor dem Zurücksetzen am {day} um {time} Uhr</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Undo a reset</source>
        <translation>Zurücksetzen rückgängig machen</translation>
    </message>
    <message>
        <source>The games come back, and those that you played since stay.</source>
        <translation>Die Spiele von damals kommen zurück, und alle, die du seitdem gespielt hast, bleiben.</translation>
    </message>
</context>
<context>
    <name>retry</name>
    <message>
        <source>The cards lie as they did before.</source>
        <translation>So lagen die Karten schon einmal.</translation>
    </message>
    <message>
        <source>Those moves have not brought the goal nearer.</source>
        <translation>Diese Züge haben dich dem Ziel nicht näher gebracht.</translation>
    </message>
    <message>
        <source>That used the joker.</source>
        <translation>Dafür hast du den Joker benutzt.</translation>
    </message>
    <message>
        <source>The cards do not lie as in the goal.</source>
        <translation>Die Karten liegen anders als im Ziel.</translation>
    </message>
</context>
<context>
    <name>review</name>
    <message>
        <source>No move was made, so there is nothing to review.</source>
        <translation>In diesem Spiel gibt es keinen Zug zu analysieren.</translation>
    </message>
    <message>
        <source>There was still hope: your chance of winning was {chance}%.</source>
        <translation>Das Spiel war noch nicht verloren: Deine Gewinnchance lag bei {chance} %.</translation>
    </message>
    <message>
        <source>The game turned at move {step}. {mistake}</source>
        <translation>Bei Zug {step} ist das Spiel gekippt. {mistake}</translation>
    </message>
    <message numerus="yes">
        <source>Your best find: %n move(s) that completed a run.</source>
        <translation>
            <numerusform>Stark gespielt: Mit %n Zug hast du hier eine Kartenfamilie vollendet.</numerusform>
            <numerusform>Stark gespielt: In %n Zügen hast du hier eine Kartenfamilie vollendet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best find: %n move(s) that won an empty column.</source>
        <translation>
            <numerusform>Stark gespielt: Mit %n Zug hast du hier eine Spalte freigeräumt.</numerusform>
            <numerusform>Stark gespielt: In %n Zügen hast du hier eine Spalte freigeräumt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best find: %n move(s) that turned up a card.</source>
        <translation>
            <numerusform>Stark gespielt: Mit %n Zug hast du hier eine Karte aufgedeckt.</numerusform>
            <numerusform>Stark gespielt: In %n Zügen hast du hier eine Karte aufgedeckt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well played: a win without a clear mistake.</source>
        <translation>Gut gespielt: ein Sieg ohne klaren Fehler.</translation>
    </message>
    <message>
        <source>A win, though move {step} put it at risk.</source>
        <translation>Gewonnen, auch wenn es bei Zug {step} knapp wurde.</translation>
    </message>
    <message>
        <source>There was more in this game. It turned at move {step}.</source>
        <translation>Da war mehr drin. Bei Zug {step} ist das Spiel gekippt.</translation>
    </message>
    <message>
        <source>No one move lost this game, but small things added up.</source>
        <translation>Kein einzelner Zug war entscheidend, aber es kam einiges zusammen.</translation>
    </message>
    <message>
        <source>The cards made this one hard, but move {step} is worth a look.</source>
        <translation>Die Karten haben es dir schwer gemacht, aber Zug {step} ist einen Blick wert.</translation>
    </message>
    <message>
        <source>You played well. The cards were against you.</source>
        <translation>Du hast gut gespielt. Die Karten waren gegen dich.</translation>
    </message>
    <message>
        <source>Even the coach loses this deal!</source>
        <translation>Mit diesen Karten verliert sogar der Trainer!</translation>
    </message>
    <message>
        <source>You took {moves} moves, and the coach {theirs}. At your pace, that makes {score} points.</source>
        <translation>Du hast {moves} Züge gebraucht, der Trainer {theirs}. Bei deinem Tempo hätte er damit {score} Punkte.</translation>
    </message>
    <message>
        <source>Show me &amp;how</source>
        <translation>Zeig &amp;mir, wie</translation>
    </message>
    <message>
        <source>&amp;Back to the game</source>
        <translation>Zurück zum Sp&amp;iel</translation>
    </message>
    <message>
        <source>&amp;Next mistake</source>
        <translation>&amp;Nächster Fehler</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>★  Your best &amp;find</source>
        <translation>★  &amp;Dein bester Einfall</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Spielende</translation>
    </message>
    <message>
        <source>Next &amp;move</source>
        <translation>Nächster Zu&amp;g</translation>
    </message>
    <message>
        <source>Expected score: {points}.</source>
        <translation>Erwartete Punkte: {points}.</translation>
    </message>
    <message>
        <source>Chance to win: {chance}.</source>
        <translation>Gewinnchance: {chance}.</translation>
    </message>
    <message>
        <source>Even with every card seen, no win was found.</source>
        <translation>Selbst mit offenen Karten findet der Trainer keinen Sieg.</translation>
    </message>
    <message>
        <source>Searching with every card seen…</source>
        <translation>Der Trainer sucht mit offenen Karten …</translation>
    </message>
    <message>
        <source>With every card seen, the game could be won to its end.</source>
        <translation>Mit offenen Karten war das Spiel bis zuletzt zu gewinnen.</translation>
    </message>
    <message>
        <source>With every card seen, the game was lost by move {step}.</source>
        <translation>Selbst mit offenen Karten war das Spiel ab Zug {step} verloren.</translation>
    </message>
    <message>
        <source>With every card seen, a win was found up to move {step}.</source>
        <translation>Mit offenen Karten war das Spiel vor Zug {step} noch zu gewinnen.</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Das Spiel wird analysiert …</translation>
    </message>
    <message>
        <source>&amp;Where was it lost? Look at the hidden cards</source>
        <translation>&amp;Wo ging es verloren? Mit offenen Karten nachsehen</translation>
    </message>
    <message>
        <source>You are only trying things out. Esc goes back to the game.</source>
        <translation>Du probierst nur aus. Mit Esc kommst du zurück zum Spiel.</translation>
    </message>
    <message>
        <source>The coach could not go through this game.</source>
        <translation>Der Trainer konnte dieses Spiel nicht analysieren.</translation>
    </message>
    <message>
        <source>The graph of the game, by step</source>
        <translation>Verlauf des Spiels, Zug für Zug</translation>
    </message>
    <message>
        <source>Expected score</source>
        <translation>Erwartete Punkte</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Gewinnchance</translation>
    </message>
    <message>
        <source>Given away</source>
        <translation>Verschenkt</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Austeilen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Kartenfamilie</translation>
    </message>
    <message>
        <source>A safe win. The lessons show how to get about {points} points more.</source>
        <translation>Ein sicherer Sieg. Die Lektionen zeigen, wo noch etwa {points} Punkte zu holen waren.</translation>
    </message>
</context>
<context>
    <name>rivals</name>
    <message>
        <source>Rival</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Last duel</source>
        <translation>Letztes Duell</translation>
    </message>
    <message>
        <source>Your duels with each rival</source>
        <translation>Deine Duelle mit jedem Gegner</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>You lead</source>
        <translation>Du führst</translation>
    </message>
    <message>
        <source>You are behind</source>
        <translation>Du liegst zurück</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Entspannt</translation>
    </message>
    <message numerus="yes">
        <source>%n suit(s)</source>
        <translation>
            <numerusform>%n Farbe</numerusform>
            <numerusform>%n Farben</numerusform>
        </translation>
    </message>
    <message>
        <source>These rules have no joker.</source>
        <translation>Nach diesen Regeln gibt es keinen Joker.</translation>
    </message>
    <message>
        <source>a joker cell</source>
        <translation>mit Joker</translation>
    </message>
    <message>
        <source>no joker</source>
        <translation>ohne Joker</translation>
    </message>
    <message>
        <source>five stock piles to choose from</source>
        <translation>fünf Talonstapel zur Wahl</translation>
    </message>
    <message>
        <source>the stock face down</source>
        <translation>verdeckter Talon</translation>
    </message>
    <message>
        <source>a bonus clock</source>
        <translation>Bonuszeit</translation>
    </message>
    <message>
        <source>paid undo</source>
        <translation>„Zug zurück“ kostet Punkte</translation>
    </message>
    <message>
        <source>each move and undo costs a point</source>
        <translation>jeder Zug kostet einen Punkt</translation>
    </message>
    <message>
        <source>The joker holds the last card of any column, until it fits somewhere.</source>
        <translation>Auf dem Joker parkst du die letzte Karte einer Spalte, bis sie irgendwo passt.</translation>
    </message>
    <message>
        <source>Win without it, and you earn {points} points more.</source>
        <translation>Gewinnst du ohne ihn, gibt es {points} Punkte mehr.</translation>
    </message>
    <message>
        <source>Deal any of the five stock piles. The card that shows lands on the far left.</source>
        <translation>Du wählst, welchen der fünf Talonstapel du austeilst. Die offene Karte landet ganz links.</translation>
    </message>
    <message>
        <source>The stock lies face down and is dealt in order.</source>
        <translation>Der Talon liegt verdeckt und wird der Reihe nach ausgeteilt.</translation>
    </message>
    <message>
        <source>You may deal while columns are empty.</source>
        <translation>Du darfst auch austeilen, wenn Spalten leer sind.</translation>
    </message>
    <message>
        <source>Fill all empty columns before you deal, unless fewer than ten cards are in play.</source>
        <translation>Vor dem Austeilen musst du alle leeren Spalten füllen – es sei denn, dafür sind keine zehn Karten mehr da.</translation>
    </message>
    <message>
        <source>The clock counts up and earns nothing.</source>
        <translation>Die Uhr läuft vorwärts und bringt keine Punkte.</translation>
    </message>
    <message>
        <source>The clock counts down from {one}, {two} or {four} for one, two or four suits. At 0:00 only the time bonus is gone, and you play on.</source>
        <translation>Die Uhr läuft rückwärts: mit einer Farbe ab {one}, mit zwei ab {two}, mit vier ab {four}. Bei 0:00 ist nur der Zeitbonus weg, und du spielst weiter.</translation>
    </message>
    <message>
        <source>Undo reaches back to the start.</source>
        <translation>Du kannst alle Züge zurücknehmen.</translation>
    </message>
    <message numerus="yes">
        <source>Undo reaches back %n step(s) at most.</source>
        <translation>
            <numerusform>Du kannst höchstens %n Zug zurücknehmen.</numerusform>
            <numerusform>Du kannst höchstens %n Züge zurücknehmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It costs {points} points, and needs a score above 0.</source>
        <translation>Das kostet je {points} Punkte und geht nur, solange du Punkte hast.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <source>Each move, deal or undo</source>
        <translation>Jeder Zug, auch Austeilen und „Zug zurück“</translation>
    </message>
    <message>
        <source>A card turns up for the first time</source>
        <translation>Eine Karte wird zum ersten Mal aufgedeckt</translation>
    </message>
    <message>
        <source>A run is completed</source>
        <translation>Eine Kartenfamilie wird vollendet</translation>
    </message>
    <message>
        <source>A column becomes empty for the first time</source>
        <translation>Eine Spalte wird zum ersten Mal leer</translation>
    </message>
    <message>
        <source>The game is won</source>
        <translation>Das Spiel ist gewonnen</translation>
    </message>
    <message>
        <source>… and no card was ever on the joker</source>
        <translation>… und der Joker blieb ungenutzt</translation>
    </message>
    <message>
        <source>… and for each second left on the clock</source>
        <translation>… und für jede übrige Sekunde</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>A run that an undo brings back</source>
        <translation>„Zug zurück“ holt eine Kartenfamilie zurück</translation>
    </message>
    <message>
        <source>dealing onto empty columns</source>
        <translation>Austeilen auch auf leere Spalten</translation>
    </message>
    <message>
        <source>Playing “{name}”</source>
        <translation>So spielst du „{name}“</translation>
    </message>
    <message>
        <source>Points: {rules}</source>
        <translation>Punkte: {rules}</translation>
    </message>
    <message>
        <source>Everything else is as in “{name}”.</source>
        <translation>Alles andere ist wie bei „{name}“.</translation>
    </message>
</context>
<context>
    <name>score</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Familien</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>No joker</source>
        <translation>Ohne Joker</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>Erlassen</translation>
    </message>
</context>
<context>
    <name>statistics</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Alle Regeln</translation>
    </message>
    <message>
        <source>All suits</source>
        <translation>Alle Farben</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Suits</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>Übe&amp;rsicht</translation>
    </message>
    <message>
        <source>One file with all players, games, settings and themes, for another computer</source>
        <translation>Eine Datei mit allen Spielern, Spielen, Einstellungen und Kartendesigns, für einen anderen Computer</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) restored.</source>
        <translation>
            <numerusform>%n Spiel wiederhergestellt.</numerusform>
            <numerusform>%n Spiele wiederhergestellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>CSV with commas, for English spreadsheets (*.csv)</source>
        <translation>CSV mit Kommas, für englische Tabellenkalkulationen (*.csv)</translation>
    </message>
    <message>
        <source>CSV with semicolons, for German spreadsheets (*.csv)</source>
        <translation>CSV mit Semikolons, für deutsche Tabellenkalkulationen (*.csv)</translation>
    </message>
    <message>
        <source>Ended,Rules,Suits,Deal,Won,Score,Seconds,Moves,Joker used,Hints,Coach,Practice,Deal of the day</source>
        <translation>Beendet,Regeln,Farben,Spielnummer,Gewonnen,Punkte,Sekunden,Züge,Joker benutzt,Tipps,Trainer,Übung,Tagesspiel</translation>
    </message>
    <message>
        <source>Export games</source>
        <translation>Spiele exportieren</translation>
    </message>
    <message>
        <source>Nothing in this web yet</source>
        <translation>Noch ist dir nichts ins Netz gegangen</translation>
    </message>
    <message>
        <source>Finish a game, and it appears here. Practice games are not counted.</source>
        <translation>Sobald du ein Spiel beendet hast, steht es hier. Übungsspiele zählen nicht mit.</translation>
    </message>
    <message>
        <source>Your ga&amp;mes</source>
        <translation>&amp;Deine Spiele</translation>
    </message>
    <message>
        <source>Mor&amp;e</source>
        <translation>Me&amp;hr</translation>
    </message>
    <message>
        <source>&amp;Save everything…</source>
        <translation>Alles &amp;sichern …</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Wiederherstellen …</translation>
    </message>
    <message>
        <source>&amp;Export as a spreadsheet…</source>
        <translation>Als &amp;Tabelle speichern …</translation>
    </message>
    <message>
        <source>&amp;Import from another program’s file…</source>
        <translation>Aus der &amp;Datei eines anderen Programms übernehmen …</translation>
    </message>
    <message>
        <source>Rese&amp;t…</source>
        <translation>&amp;Zurücksetzen …</translation>
    </message>
    <message>
        <source>&amp;Undo a reset…</source>
        <translation>Zurücksetzen &amp;rückgängig machen …</translation>
    </message>
    <message>
        <source>Tra&amp;ining</source>
        <translation>&amp;Training</translation>
    </message>
    <message>
        <source>D&amp;uels</source>
        <translation>D&amp;uelle</translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>Your game cannot be saved ({detail}). Play on: it is saved as soon as that works again.</source>
        <translation>Dein Spiel lässt sich nicht speichern ({detail}). Spiel ruhig weiter: Es wird gespeichert, sobald das wieder geht.</translation>
    </message>
    <message>
        <source>Saving works again, and nothing was lost.</source>
        <translation>Das Speichern klappt wieder, und nichts ist verloren gegangen.</translation>
    </message>
    <message>
        <source>Your games were stored by a newer Spider Qt, and are left untouched. You can play, but this version saves nothing.</source>
        <translation>Deine Spiele stammen aus einer neueren Version von Spider Qt und bleiben unangetastet. Du kannst spielen, aber diese Version speichert nichts.</translation>
    </message>
    <message>
        <source>The file with your games was damaged or missing. The latest backup has replaced it.</source>
        <translation>Die Datei mit deinen Spielen war beschädigt oder fehlte. Sie wurde durch die neueste Sicherung ersetzt.</translation>
    </message>
    <message>
        <source>The file with your games was damaged, and there was no sound backup.</source>
        <translation>Die Datei mit deinen Spielen war beschädigt, und es gab keine brauchbare Sicherung.</translation>
    </message>
    <message>
        <source>Something deleted or replaced the file with your games. It has been written again, and nothing was lost.</source>
        <translation>Die Datei mit deinen Spielen wurde gelöscht oder ersetzt. Spider Qt hat sie neu angelegt, und nichts ist verloren gegangen.</translation>
    </message>
    <message>
        <source>The file with your games lacked some, as a copy from another computer does. It has been merged with your backup, so you now have them all.</source>
        <translation>In der Datei mit deinen Spielen fehlten einige, wie bei einer Kopie von einem anderen Computer. Sie wurde mit deiner Sicherung zusammengeführt. Jetzt hast du alle.</translation>
    </message>
    <message>
        <source>You had begun a game on each computer. The longer one goes on.</source>
        <translation>Du hattest auf beiden Computern ein Spiel angefangen. Das längere geht weiter.</translation>
    </message>
    <message>
        <source>Spider Qt stopped twice just after starting, so it begins with a new game and the standard theme.</source>
        <translation>Spider Qt ist zweimal kurz nach dem Start abgestürzt und beginnt deshalb mit einem neuen Spiel und dem voreingestellten Kartendesign.</translation>
    </message>
    <message>
        <source>Your saved game has a move that cannot be played, so this is a new one.</source>
        <translation>Dein gespeichertes Spiel enthält einen unmöglichen Zug. Deshalb beginnt ein neues.</translation>
    </message>
    <message>
        <source>Your settings file has a fault. Whatever could be read still applies.</source>
        <translation>Die Datei mit deinen Einstellungen hat einen Fehler. Was lesbar war, gilt weiter.</translation>
    </message>
    <message>
        <source>Your game does not count as lost, and is kept as {file}.</source>
        <translation>Dein Spiel zählt nicht als verloren und liegt unter {file}.</translation>
    </message>
    <message>
        <source>The other does not count as lost, and is kept as {file}.</source>
        <translation>Das andere zählt nicht als verloren und liegt in {file}.</translation>
    </message>
    <message>
        <source>The damaged file is kept as {file}.</source>
        <translation>Die beschädigte Datei liegt jetzt unter {file}.</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Als {file} gespeichert.</translation>
    </message>
    <message>
        <source>That did not work, and nothing was changed. {cause}</source>
        <translation>Das hat nicht geklappt, und nichts wurde geändert. {cause}</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Bonus time</source>
        <translation>Bonuszeit</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Click or press Space to play on.</source>
        <translation>Weiter mit Klick oder Leertaste.</translation>
    </message>
</context>
<context>
    <name>the card</name>
    <message>
        <source>{card} on the joker</source>
        <translation>{card} vom Joker</translation>
    </message>
    <message>
        <source>{card} in column {number}</source>
        <translation>{card} in Spalte {number}</translation>
    </message>
    <message>
        <source>the ace{of_suit}|the ace{of_suit}|the ace{of_suit}</source>
        <translation>das {of_suit}Ass|das {of_suit}Ass|dem {of_suit}Ass</translation>
    </message>
    <message>
        <source>the jack{of_suit}|the jack{of_suit}|the jack{of_suit}</source>
        <translation>der {of_suit}Bube|den {of_suit}Buben|dem {of_suit}Buben</translation>
    </message>
    <message>
        <source>the king{of_suit}|the king{of_suit}|the king{of_suit}</source>
        <translation>der {of_suit}König|den {of_suit}König|dem {of_suit}König</translation>
    </message>
    <message>
        <source>the {rank}{of_suit}|the {rank}{of_suit}|the {rank}{of_suit}</source>
        <translation>die {of_suit}{rank}|die {of_suit}{rank}|der {of_suit}{rank}</translation>
    </message>
    <message>
        <source> of {suit}</source>
        <translation>{suit}-</translation>
    </message>
</context>
<context>
    <name>tips</name>
    <message>
        <source>Lay each card on one a rank higher. Once one suit runs from king to ace, that run comes here. Eight runs win.</source>
        <translation>Lege jede Karte auf die nächsthöhere. Liegt eine Farbe vom König bis zum Ass beisammen, wandert diese Kartenfamilie hierher. Mit acht davon gewinnst du.</translation>
    </message>
</context>
<context>
    <name>title</name>
    <message>
        <source>Deal {number}</source>
        <translation>Spiel {number}</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen …</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>Deal of the day, {day}</source>
        <translation>Tagesspiel, {day}</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Aufgabe</translation>
    </message>
</context>
<context>
    <name>today</name>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>&amp;Race the coach</source>
        <translation>Gegen den T&amp;rainer</translation>
    </message>
    <message>
        <source>Try a&amp;gain</source>
        <translation>&amp;Noch mal versuchen</translation>
    </message>
    <message>
        <source>The deal of the day</source>
        <translation>Das Tagesspiel</translation>
    </message>
    <message>
        <source>Three puzzles</source>
        <translation>Drei Aufgaben</translation>
    </message>
    <message>
        <source>A second chance</source>
        <translation>Zweite Chance</translation>
    </message>
    <message>
        <source>Your &amp;training…</source>
        <translation>Dein &amp;Training …</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) that got the better of you.</source>
        <translation>
            <numerusform>%n Stellung, in der mehr drin war.</numerusform>
            <numerusform>%n Stellungen, in denen mehr drin war.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>&amp;Play it again</source>
        <translation>Noch mal s&amp;pielen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>S&amp;pielen</translation>
    </message>
    <message>
        <source>Catch u&amp;p</source>
        <translation>Nach&amp;holen</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>&amp;Weiterspielen</translation>
    </message>
    <message>
        <source>All three are solved!</source>
        <translation>Alle drei sind gelöst!</translation>
    </message>
    <message>
        <source>&amp;Solve some more</source>
        <translation>Noch mehr &amp;lösen</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Lösen</translation>
    </message>
    <message>
        <source>Gold on every day: the golden trophy is yours!</source>
        <translation>Gold an jedem Tag: Der goldene Pokal gehört dir!</translation>
    </message>
    <message>
        <source>A medal on every day: the trophy is yours!</source>
        <translation>Eine Medaille an jedem Tag: Der Pokal gehört dir!</translation>
    </message>
    <message>
        <source>{done} of {count} done.</source>
        <translation>{done} von {count} geschafft.</translation>
    </message>
    <message>
        <source>{kind}. A win earns silver.</source>
        <translation>{kind}. Der Sieg bringt Silber.</translation>
    </message>
    <message>
        <source>Chosen for you. They turn silver into gold.</source>
        <translation>Passend für dich. So wird aus Silber Gold.</translation>
    </message>
    <message>
        <source>Trophy: {count} of {days} medals. Choose a day to catch up.</source>
        <translation>Pokal: {count} von {days} Medaillen. Wähle einen Tag zum Nachholen.</translation>
    </message>
</context>
<context>
    <name>totals</name>
    <message>
        <source>Average, {rules}</source>
        <translation>Punkteschnitt ({rules})</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Siege in Folge</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Längste Siegesserie</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Spielzeit</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Punkterekord</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Punkteschnitt</translation>
    </message>
    <message>
        <source>Fastest win</source>
        <translation>Schnellster Sieg</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Wenigste Züge</translation>
    </message>
    <message>
        <source>Wins without joker</source>
        <translation>Siege ohne Joker</translation>
    </message>
</context>
<context>
    <name>training</name>
    <message>
        <source>Ready for more?</source>
        <translation>Bereit für mehr?</translation>
    </message>
    <message>
        <source>Your rating at puzzles</source>
        <translation>Deine Wertung</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>Daran kannst du feilen</translation>
    </message>
    <message>
        <source>You have won {won} of your last {count} games.</source>
        <translation>Du hast {won} deiner letzten {count} Spiele gewonnen.</translation>
    </message>
    <message numerus="yes">
        <source>Try it with %n &amp;suit(s)</source>
        <translation>
            <numerusform>Mit %n &amp;Farbe versuchen</numerusform>
            <numerusform>Mit %n &amp;Farben versuchen</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve &amp;puzzles</source>
        <translation>&amp;Aufgaben lösen</translation>
    </message>
    <message>
        <source>Short puzzles from real games, with no clock.</source>
        <translation>Kurze Aufgaben aus echten Spielen, ganz ohne Uhr.</translation>
    </message>
    <message>
        <source>Still a first estimate</source>
        <translation>Noch eine erste Schätzung</translation>
    </message>
    <message>
        <source>Pr&amp;actise</source>
        <translation>Ü&amp;ben</translation>
    </message>
</context>
<context>
    <name>verdict</name>
    <message>
        <source>Yes: this game can still be won.</source>
        <translation>Ja, dieses Spiel ist noch zu gewinnen.</translation>
    </message>
    <message>
        <source>Undecided: the coach found no win in the time it had, but there may be one.</source>
        <translation>Unklar: Der Trainer hat auf die Schnelle keinen Weg zum Sieg gefunden, es kann aber einen geben.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft …</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Lösbar</translation>
    </message>
    <message>
        <source>Unwinnable</source>
        <translation>Unlösbar</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>No, not from here. The review can show where the game turned.</source>
        <translation>Nein, von hier aus leider nicht mehr. Die Analyse kann dir zeigen, wo das Spiel gekippt ist.</translation>
    </message>
</context>
<context>
    <name>win</name>
    <message>
        <source>&amp;Back to your game</source>
        <translation>Zurück zu &amp;deinem Spiel</translation>
    </message>
    <message>
        <source>&amp;Watch the rival</source>
        <translation>&amp;Gegner ansehen</translation>
    </message>
    <message>
        <source>&amp;Shortest win</source>
        <translation>&amp;Kürzeste Lösung</translation>
    </message>
    <message>
        <source>&amp;Challenge a friend</source>
        <translation>Heraus&amp;fordern</translation>
    </message>
    <message>
        <source>Same cards &amp;again</source>
        <translation>Gleiche Karten n&amp;och mal</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel beendet</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>Keine Züge mehr</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) in {time}</source>
        <translation>
            <numerusform>%n Zug in {time}</numerusform>
            <numerusform>%n Züge in {time}</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Anal&amp;yse</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) turned up</source>
        <translation>
            <numerusform>%n Karte aufgedeckt</numerusform>
            <numerusform>%n Karten aufgedeckt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) completed</source>
        <translation>
            <numerusform>%n Kartenfamilie vollendet</numerusform>
            <numerusform>%n Kartenfamilien vollendet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) emptied</source>
        <translation>
            <numerusform>%n Spalte geleert</numerusform>
            <numerusform>%n Spalten geleert</numerusform>
        </translation>
    </message>
    <message>
        <source>Without the joker</source>
        <translation>Ohne Joker</translation>
    </message>
    <message>
        <source>{score} points</source>
        <translation>{score} Punkte</translation>
    </message>
    <message>
        <source>The review shows what there is to learn from this game.</source>
        <translation>Die Analyse zeigt dir, was du aus diesem Spiel mitnehmen kannst.</translation>
    </message>
    <message>
        <source>The coach played in this game, so it does not count as a win.</source>
        <translation>Der Trainer hat mitgespielt, daher zählt das nicht als Sieg.</translation>
    </message>
    <message>
        <source>Not all of these moves were yours, so the game is not counted.</source>
        <translation>Nicht alle Züge waren von dir, deshalb wird das Spiel nicht gewertet.</translation>
    </message>
    <message>
        <source>Your first win in this kind of game!</source>
        <translation>Dein erster Sieg in dieser Spielart!</translation>
    </message>
    <message>
        <source>Your best win this week!</source>
        <translation>Dein bester Sieg in dieser Woche!</translation>
    </message>
    <message>
        <source>Number {rank} among your {count} games of this kind</source>
        <translation>Platz {rank} unter deinen {count} Spielen dieser Art</translation>
    </message>
    <message>
        <source>That makes {count} wins in this kind of game.</source>
        <translation>Das ist dein {count}. Sieg in dieser Spielart.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>%n Sekunde übrig</numerusform>
            <numerusform>%n Sekunden übrig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <translation>
            <numerusform>%n Zug zurück</numerusform>
            <numerusform>%n Züge zurück</numerusform>
        </translation>
    </message>
    <message>
        <source>No score falls below 0</source>
        <translation>Unter 0 fällst du nie</translation>
    </message>
    <message>
        <source>points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>A practice game: it stays out of your best scores.</source>
        <translation>Ein Übungsspiel: Es kommt nicht in deine Bestenliste.</translation>
    </message>
    <message>
        <source>You had help with hidden cards, so this sets no record.</source>
        <translation>Du wusstest etwas über verdeckte Karten, deshalb zählt das nicht als Rekord.</translation>
    </message>
    <message>
        <source>best score</source>
        <translation>höchste Punktzahl</translation>
    </message>
    <message>
        <source>fastest win</source>
        <translation>schnellster Sieg</translation>
    </message>
    <message>
        <source>fewest moves</source>
        <translation>wenigste Züge</translation>
    </message>
    <message>
        <source>New record: {records}!</source>
        <translation>Neuer Rekord: {records}!</translation>
    </message>
    <message>
        <source>Send your result ba&amp;ck</source>
        <translation>Ergebnis zurücks&amp;chicken</translation>
    </message>
</context>
</TS>
