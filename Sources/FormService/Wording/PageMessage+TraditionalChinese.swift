extension PageMessage {
  /// Model-written, and not checked by a native speaker.
  var traditionalChinese: String {
    switch self {
    case .notStarted: "尚未開始"
    case .thereIsAProblem: "有問題需要處理"
    case .pageChanged: "本頁內容已隨您的回答更新，請核對後繼續。"
    case .pageOutdated: "開啟此頁後您的回答已有變動，因此未儲存任何內容。請核對後繼續。"
    case .leaveBlank: "留空"
    case .submitted: "您的回答已送出。"
    case .choose: "請選擇…"
    case .progress: "進度"
    case .chooseAgain: "請重新選擇檔案"
    case .moveUp: "上移"
    case .moveDown: "下移"
    case .rankNext: "加入"
    case .rankHint: "請從第一名開始依序加入。"
    case .useMyLocation: "使用我的位置"
    case .noLocation: "無法取得您的位置，請自行輸入。"
    case .drawOrUpload: "請在框內簽名，或選擇簽名圖片。"
    case .clear: "清除"
    case .removeFile: "移除此檔案"
    case .replaceFile: "如需更換，請另選檔案。"
    case .uploading: "正在上傳"
    case .uploadFailed: "上傳未完成，請檢查網路連線後再試一次。"
    case .filesTooLarge: "檔案太大，請選擇較小的檔案"
    case .noRoomForFile(let mebibytes): "所有檔案合計不能大於 \(mebibytes) MB"
    case .answersSoFar: "目前的回答"
    case .keepItem: "不，保留"
    case .language: "語言"
    case .reveal: "顯示隱藏的回答"
    case .conceal: "重新隱藏"
    }
  }
}
