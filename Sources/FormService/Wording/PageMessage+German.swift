extension PageMessage {
  /// Model-written, and not checked by a native speaker.
  var german: String {
    switch self {
    case .notStarted: "Nicht begonnen"
    case .thereIsAProblem: "Es gibt ein Problem"
    case .pageChanged: "Ihre Antworten haben die Fragen dieser Seite verändert. Prüfen Sie sie und fahren Sie fort."
    case .pageOutdated:
      "Ihre Antworten wurden inzwischen geändert, daher wurde nichts gespeichert. Prüfen Sie die Seite erneut."
    case .leaveBlank: "Leer lassen"
    case .submitted: "Ihre Antworten wurden abgesendet."
    case .choose: "Bitte wählen …"
    case .progress: "Fortschritt"
    case .chooseAgain: "Wählen Sie die Datei erneut"
    case .moveUp: "Nach oben"
    case .moveDown: "Nach unten"
    case .rankNext: "Hinzufügen"
    case .rankHint: "Fügen Sie sie der Reihe nach hinzu, das Erste zuerst."
    case .useMyLocation: "Meinen Standort verwenden"
    case .noLocation: "Ihr Standort ließ sich nicht ermitteln. Geben Sie ihn ein."
    case .drawOrUpload: "Unterschreiben Sie im Feld, oder wählen Sie ein Bild Ihrer Unterschrift."
    case .clear: "Leeren"
    case .removeFile: "Diese Datei entfernen"
    case .replaceFile: "Um sie zu ersetzen, wählen Sie eine andere."
    case .uploading: "Wird hochgeladen"
    case .uploadFailed:
      "Das Hochladen wurde nicht abgeschlossen. Prüfen Sie Ihre Verbindung und versuchen Sie es erneut."
    case .filesTooLarge: "Die Dateien sind zu groß. Wählen Sie kleinere"
    case .noRoomForFile(let mebibytes): "Alle Ihre Dateien zusammen dürfen höchstens \(mebibytes) MB groß sein"
    case .answersSoFar: "Ihre bisherigen Antworten"
    case .keepItem: "Nein, behalten"
    case .language: "Sprache"
    case .reveal: "Verborgene Antworten zeigen"
    case .conceal: "Wieder verbergen"
    }
  }
}
