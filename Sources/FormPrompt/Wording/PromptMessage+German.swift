extension PromptMessage {
  /// Model-written, and not checked by a native speaker.
  var german: String {
    switch self {
    case .hintKeys(saves: true): "Umschalt-Tab: zurück, ?: Hilfe, Strg-D: speichern und beenden"
    case .hintKeys(saves: false): "Umschalt-Tab: zurück, ?: Hilfe, Strg-D: beenden, ohne zu speichern"
    case .hintPlainKeys(saves: true): "Mit :back geht es zurück, ? zeigt die Hilfe, :quit speichert und beendet."
    case .hintPlainKeys(saves: false): "Mit :back geht es zurück, ? zeigt die Hilfe, :quit beendet, ohne zu speichern."
    case .hintChoice: "↑↓ zum Auswählen, oder tippen"
    case .hintChoices: "↑↓ zum Bewegen, Leertaste zum Ankreuzen, oder mit Kommas tippen"
    case .hintPlainChoices: "Trennen Sie mehrere mit Kommas."
    case .hintYesNo: "ja oder nein"
    case .hintMultiline: "Alt-Enter fügt eine Zeile an, :edit öffnet Ihren Editor"
    case .hintPlainMultiline: "Ein \\ am Zeilenende fügt eine Zeile an, :edit öffnet Ihren Editor."
    case .hintHidden: "Ihre Eingabe bleibt verborgen"
    case .hintOffer(let offer): "Enter behält: \(offer)"
    case .moreChoices(let count): "\(count) weitere"
    case .hintRanking: "↑↓ zum Bewegen, Leertaste zum Einreihen, oder der Reihe nach mit Kommas tippen"
    case .hintPlainRanking: "Geben Sie sie der Reihe nach ein, mit Kommas."
    case .hintScale: "←→ zum Auswählen, oder tippen"
    case .hintPath: "Pfad eingeben (Tab ergänzt ihn) oder hierher ziehen"
    case .hintItems(let verbs): "Oder geben Sie „\(verbs.joined(separator: "“ oder „"))“ und eine Nummer ein."
    case .picture(let words, let address): "Bild: \(words) (\(address))"
    case .earlierAnswer(let question): "Um „\(question)“ zu ändern, geben Sie :review ein"
    case .pressEnterToRetry: "Mit Enter erneut versuchen"
    case .waiting: "Einen Moment …"
    case .pressEnter: "Weiter mit Enter"
    case .commands(let saves):
      """
      :back     die vorige Frage (Umschalt-Tab)
      :review   Ihre bisherigen Antworten
      :show     dasselbe, auch mit den verborgenen
      :clear    eine freiwillige Frage leer lassen
      :language in einer anderen Sprache fortfahren
      :restart  neu beginnen
      :quit     \(saves ? "speichern und beenden" : "beenden, ohne zu speichern") (Strg-D)
      ::        ein Doppelpunkt am Anfang
      Enter übernimmt den Vorschlag, und Tab ergänzt eine Auswahl.
      """
    case .unknownCommand(let command):
      "Den Befehl \(command) gibt es nicht. :help zeigt die Befehle, :: ergibt einen Doppelpunkt am Anfang"
    case .atFirstQuestion: "Dies ist die erste Frage"
    case .secretsDiffer: "Die beiden Eingaben stimmen nicht überein. Bitte noch einmal"
    case .editorFailed: "Der Editor wurde nicht richtig beendet, daher hat sich nichts geändert"
    case .notAnOption(let question, let options):
      "Die Antwort auf „\(question)“ muss eine von diesen sein: \(options.joined(separator: ", "))"
    case .inputEnded(let question): "Die Eingabe endete vor dieser Frage: \(question)"
    case .linesLeft(let line, let question):
      "Die Eingabe geht in Zeile \(line) weiter, nach der letzten Frage: \(question)"
    case .unclearChoice(let typed, let options):
      "„\(typed)“ kann bedeuten: \(options.joined(separator: ", ")). Geben Sie mehr vom Namen ein"
    case .whichLanguage: "Sprache"
    case .reviewSubmit: "Enter sendet ab, eine Nummer ändert die jeweilige Antwort"
    case .reviewEnd: "Enter beendet, eine Nummer ändert die jeweilige Antwort"
    case .reviewContinue: "Enter fährt fort, eine Nummer ändert die jeweilige Antwort"
    case .reviewNumber(let most): "Geben Sie eine Nummer von 1 bis \(most) ein, oder drücken Sie Enter"
    case .reviewScroll: "↑↓ zum Blättern"
    case .reviewReveal: ":show zeigt die verborgenen Antworten"
    case .savedAt(let date, let time): "Gespeichert am \(date) um \(time)."
    case .whatNext: "Sie haben einen gespeicherten Entwurf. Was möchten Sie tun?"
    case .seeAnswers: "Antworten ansehen"
    case .secretAskedAgain(let question, let kept):
      "Geheimes wird nie gespeichert, daher wird „\(question)“ erneut gefragt. Behaltene Antworten: \(kept)"
    case .draftKept: "Ihre Antworten sind gespeichert. Mit demselben Befehl geht es weiter."
    case .nothingSaved: "Abgebrochen. Es wurde nichts gespeichert."
    case .draftNotSaved(let path, let reason):
      "Speichern in \(path) ist nicht möglich: \(reason). Sie können fortfahren, aber nicht unterbrechen."
    case .draftUnusable(let path, let reason): "Der Entwurf \(path) blieb unverändert: \(reason)."
    }
  }
}
