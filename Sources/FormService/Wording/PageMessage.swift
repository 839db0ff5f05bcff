import FormEngine

/// The sentences that only the service says.
enum PageMessage {
  case notStarted, thereIsAProblem, pageChanged, pageOutdated, leaveBlank, submitted, choose, progress
  case moveUp, moveDown, rankNext, rankHint, useMyLocation, noLocation, drawOrUpload, clear, removeFile, replaceFile,
    uploading, uploadFailed, filesTooLarge, answersSoFar, keepItem
  case chooseAgain
  case noRoomForFile(mebibytes: Int)
  case language, reveal, conceal
  case forms, draftGone, itemMoved, whatWasTyped, pageOvertaken

  // Coming back later
  case saveForLater, answersSaved, keepLink, linkIsForAnyone, linkIsForOwner, replaceOtherDraft
  case linkLasts(days: Int, until: String)

  // Submitting
  case resultChanged, yourReference, yourAnswers, print
  case wasAndIs(String, String)
  case submittedOn(String)

  // Refusals
  case nothingHere, noSuchForm, noSuchDraft, staleRevision, alreadySubmitted, tooManyDrafts, unavailable
  case pageExpired, signIn
  case requestTooLarge(bytes: Int)
  case answersTooLarge(bytes: Int)
}

extension FormWords {
  static let english = FormWords(language: "en")!

  func say(_ message: PageMessage) -> String {
    switch builtInLanguage {
    case "ar": message.arabic
    case "de": message.german
    case "es": message.spanish
    case "fr": message.french
    case "zh": message.chinese
    case "zh-hant": message.traditionalChinese
    default: message.english
    }
  }
}
