import FormEngine

/// The sentences that only pages say.
enum PageMessage {
  case notStarted, thereIsAProblem, pageChanged, pageOutdated, leaveBlank, submitted, choose, progress
  case moveUp, moveDown, rankNext, rankHint, useMyLocation, noLocation, drawOrUpload, clear, removeFile, replaceFile,
    uploading, uploadFailed, filesTooLarge, answersSoFar, keepItem
  case chooseAgain
  case noRoomForFile(mebibytes: Int)
  case language, reveal, conceal
}

extension FormWords {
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
