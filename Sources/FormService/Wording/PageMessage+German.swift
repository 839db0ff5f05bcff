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
    case .forms: "Formulare"
    case .saveForLater: "Speichern und später fortfahren"
    case .answersSaved: "Ihre Antworten sind gespeichert"
    case .keepLink: "Bewahren Sie diesen Link auf. Er führt Sie auf jedem Gerät zu ihnen zurück."
    case .linkLasts(let days, let date):
      "Er gilt \(days > 1 ? "\(days) Tage, " : "")bis zum \(date). Mit jeder Änderung beginnt die Frist neu."
    case .linkIsForAnyone: "Wer ihn hat, kann Ihre Antworten sehen und ändern. Geben Sie ihn nicht weiter."
    case .linkIsForOwner: "Nur Sie können ihn nutzen, wenn Sie angemeldet sind."
    case .replaceOtherDraft:
      "Dieser Browser hat andere unfertige Antworten zu diesem Formular. Diese verlassen und die des Links öffnen?"
    case .draftGone:
      "Die hier gespeicherten Antworten sind abgelaufen oder wurden gelöscht. Falls Sie sie abgeschickt hatten, müssen Sie nicht neu beginnen."
    case .itemMoved:
      "Die Liste hat sich seit dem Öffnen der Seite geändert, daher wurde nichts gespeichert."
    case .whatWasTyped: "Das hatten Sie eingegeben."
    case .pageOvertaken:
      "Die Fragen des Formulars haben sich inzwischen geändert, daher wurde nichts gespeichert. Prüfen Sie die Seite erneut."
    case .resultChanged:
      "Seit Sie Ihre Antworten geprüft haben, hat sich etwas geändert. Es wurde nichts abgeschickt. Prüfen Sie sie erneut."
    case .wasAndIs(let before, let after): "bisher \(before), jetzt \(after)"
    case .yourReference: "Ihre Referenznummer"
    case .submittedOn(let date): "Abgeschickt am \(date)"
    case .yourAnswers: "Ihre Antworten"
    case .print: "Diese Seite drucken"
    case .nothingHere: "Unter dieser Adresse gibt es nichts"
    case .noSuchForm: "Dieses Formular gibt es nicht"
    case .noSuchDraft: "Diesen Entwurf gibt es nicht, oder er ist abgelaufen"
    case .staleRevision: "Der Entwurf hat sich seit diesem Stand geändert. Laden Sie ihn neu"
    case .alreadySubmitted: "Der Entwurf wurde abgeschickt und lässt sich nicht mehr ändern"
    case .requestTooLarge(let bytes): "Die Anfrage überschreitet die Grenze von \(bytes) Bytes"
    case .answersTooLarge(let bytes): "Die Antworten überschreiten zusammen die Grenze von \(bytes) Bytes"
    case .tooManyDrafts: "Gerade werden zu viele Formulare ausgefüllt. Versuchen Sie es später erneut"
    case .unavailable: "Der Dienst ist nicht verfügbar. Versuchen Sie es gleich noch einmal"
    case .pageExpired:
      "Diese Seite ist abgelaufen, oder Cookies sind ausgeschaltet. Gehen Sie zurück, laden Sie sie neu und versuchen Sie es erneut"
    case .signIn: "Melden Sie sich an, um diesen Dienst zu nutzen"
    }
  }
}
