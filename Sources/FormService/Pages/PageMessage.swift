import FormEngine

/// The sentences that only pages say.
enum PageMessage {
  case notStarted, thereIsAProblem, pageChanged, pageOutdated, leaveBlank, submitted, choose, progress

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
