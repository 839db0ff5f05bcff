/// Every built-in message. Each language words them all, and the compiler checks that it does.
package enum Message: CaseIterable, Sendable {
  // Parts of other messages
  case yes, no, item, answerTo, theAnswers
  case labelAndValue
  case bytes, kilobytes, megabytes

  // Errors in an answer; {0} is the field's label
  case required, singleValue, notBoolean, notNumber, notWhole, notMoney, tooManyDecimals, tooManyDigits, ambiguous
  case ambiguousHidden, notDate, notTime, notEmail, notPhone, notURL, notBIC, notIBAN, ibanLength, ibanChecksum
  case notCountry, notAChoice, nearChoice, ambiguousChoice, exclusive, tooShort, tooLong, pattern, atLeast, atMost
  case onOrAfter, onOrBefore, atOrAfter, atOrBefore, chooseAtLeast, chooseAtMost, notComputable
  case ambiguousHiddenDate, tooLongForOne, computedTooLong
  case notDatetime, notMonth, notLocation, offTheGlobe, rankedTwice, rankAll, notFile, fileNotAccepted, fileBeliesName,
    fileTooLarge, pathMissing, pathTaken, pathNotFile, pathNotFolder, fileUnreadable, notLocalPhone, mustBe, noCurrency
  case shortYear, otherCalendar, noCallingCode, phoneLength, percentSign, wrongWeekday, hasSeconds

  // Errors in a set of answers
  case tooFewItems, tooManyItems, duplicateItem, unknownField, nearField, notAnObject, notAList, otherForm
  case rejected, unverified, notLookedUp, unfinished, nothingToAnswer
  case tooManyInnerItems, twoItemsForValue

  // Steps, repeats and the review
  case stepOf, addFirst, addAnother, addItem, oneSetAside, manySetAside, oneRestored, manyRestored, oneNewQuestion
  case manyNewQuestions, oneToCorrect, manyToCorrect, review, done, optional, leftBlank, continueForm, startAgain
  case oneDefaultChanged, manyDefaultsChanged, stepsDoneAndLeft, hintDate, hintTime, hintPhone, hintSecretKept
  case hintDatetime, hintMonth, hintLocation, hintFile, hintFileKinds

  // What became of a draft
  case formChanged, answersKept, answersDropped, answersAskedAgain

  // Words that every front end needs
  case start, back, change, submit, finish, errorPrefix, typeAgain, confirmRestart, removeItem
  case confirmRemoval, removalTakesItems, removalTakesAnswers, removalAsksAgain, remove
}
