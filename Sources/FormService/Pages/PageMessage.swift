import FormEngine

/// The sentences that only pages say.
enum PageMessage {
  case notStarted, thereIsAProblem, pageChanged, pageOutdated, leaveBlank, submitted, choose, progress
  case moveUp, moveDown, rankNext, rankHint, useMyLocation, noLocation, drawOrUpload, clear, removeFile, replaceFile,
    uploading, uploadFailed, filesTooLarge, answersSoFar, keepItem
  case chooseAgain
  case noRoomForFile(mebibytes: Int)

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
    }
  }

  fileprivate var french: String {
    switch self {
    case .notStarted: "Pas commencé"
    case .thereIsAProblem: "Il y a un problème"
    case .pageChanged: "Vos réponses ont modifié cette page. Vérifiez-la, puis continuez."
    case .pageOutdated:
      "Vos réponses ont changé depuis l’ouverture de cette page : rien n’a été enregistré. Vérifiez-la, puis continuez."
    case .leaveBlank: "Laisser vide"
    case .submitted: "Vos réponses ont été envoyées."
    case .choose: "Choisir…"
    case .progress: "Progression"
    case .chooseAgain: "Choisissez de nouveau le fichier"
    case .moveUp: "Monter"
    case .moveDown: "Descendre"
    case .rankNext: "Ajouter"
    case .rankHint: "Ajoutez-les dans l’ordre, en commençant par le premier."
    case .useMyLocation: "Utiliser ma position"
    case .noLocation: "Votre position est introuvable. Saisissez-la."
    case .drawOrUpload: "Signez dans le cadre, ou choisissez une image de votre signature."
    case .clear: "Effacer"
    case .removeFile: "Supprimer ce fichier"
    case .replaceFile: "Pour le remplacer, choisissez-en un autre."
    case .uploading: "Envoi en cours"
    case .uploadFailed: "L’envoi n’a pas abouti. Vérifiez votre connexion et réessayez."
    case .filesTooLarge: "Les fichiers sont trop lourds. Choisissez-en de plus légers"
    case .noRoomForFile(let mebibytes): "Vos fichiers ne doivent pas dépasser \(mebibytes) Mo en tout"
    case .answersSoFar: "Vos réponses jusqu’ici"
    case .keepItem: "Non, garder"
    }
  }

  fileprivate var chinese: String {
    switch self {
    case .notStarted: "未开始"
    case .thereIsAProblem: "有问题需要处理"
    case .pageChanged: "本页内容已随您的回答更新，请核对后继续。"
    case .pageOutdated: "打开此页后您的回答已有变动，因此未保存任何内容。请核对后继续。"
    case .leaveBlank: "留空"
    case .submitted: "您的回答已提交。"
    case .choose: "请选择…"
    case .progress: "进度"
    case .chooseAgain: "请重新选择文件"
    case .moveUp: "上移"
    case .moveDown: "下移"
    case .rankNext: "添加"
    case .rankHint: "请从第一位开始依次添加。"
    case .useMyLocation: "使用我的位置"
    case .noLocation: "无法获取您的位置，请手动输入。"
    case .drawOrUpload: "请在框内签名，或选择签名图片。"
    case .clear: "清除"
    case .removeFile: "删除此文件"
    case .replaceFile: "如需替换，请另选文件。"
    case .uploading: "正在上传"
    case .uploadFailed: "上传未完成，请检查网络后重试。"
    case .filesTooLarge: "文件过大，请选择较小的文件"
    case .noRoomForFile(let mebibytes): "所有文件合计不能大于 \(mebibytes) MB"
    case .answersSoFar: "目前的回答"
    case .keepItem: "不，保留"
    }
  }
}

extension FormWords {
  func say(_ message: PageMessage) -> String {
    switch builtInLanguage {
    case "fr": message.french
    case "zh": message.chinese
    default: message.english
    }
  }
}
