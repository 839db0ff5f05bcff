extension PageMessage {
  var english: String {
    switch self {
    case .notStarted: "Not started"
    case .thereIsAProblem: "There is a problem"
    case .pageChanged: "Your answers have changed what this page asks. Check it and go on."
    case .pageOutdated:
      "Your answers have changed since this page was opened, so nothing was saved. Check it and go on."
    case .leaveBlank: "Leave blank"
    case .submitted: "Your answers have been submitted."
    case .choose: "Choose…"
    case .progress: "Progress"
    case .chooseAgain: "Choose the file again"
    case .moveUp: "Up"
    case .moveDown: "Down"
    case .rankNext: "Add"
    case .rankHint: "Add them in order, starting with the first."
    case .useMyLocation: "Use my location"
    case .noLocation: "Your location could not be found. Type it instead."
    case .drawOrUpload: "Sign in the box, or choose a picture of your signature."
    case .clear: "Clear"
    case .removeFile: "Remove this file"
    case .replaceFile: "To replace it, choose another."
    case .uploading: "Uploading"
    case .uploadFailed: "The upload did not finish. Check your connection and try again."
    case .filesTooLarge: "The files are too large. Choose smaller ones"
    case .noRoomForFile(let mebibytes): "All your files together must be no larger than \(mebibytes) MB"
    case .answersSoFar: "Your answers so far"
    case .keepItem: "No, keep it"
    case .language: "Language"
    case .reveal: "Show hidden answers"
    case .conceal: "Hide them again"
    }
  }
}
