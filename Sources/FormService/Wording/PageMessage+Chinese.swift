extension PageMessage {
  /// Model-written, and not checked by a native speaker.
  var chinese: String {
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
    case .language: "语言"
    case .reveal: "显示隐藏的回答"
    case .conceal: "重新隐藏"
    }
  }
}
