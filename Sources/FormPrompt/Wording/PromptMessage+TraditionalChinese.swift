extension PromptMessage {
  /// Model-written, and not checked by a native speaker.
  var traditionalChinese: String {
    switch self {
    case .hintKeys(saves: true): "Shift-Tab 返回，? 查看說明，Ctrl-D 儲存並離開"
    case .hintKeys(saves: false): "Shift-Tab 返回，? 查看說明，Ctrl-D 離開且不儲存"
    case .hintPlainKeys(saves: true): "輸入 :back 返回，? 查看說明，:quit 儲存並離開。"
    case .hintPlainKeys(saves: false): "輸入 :back 返回，? 查看說明，:quit 離開且不儲存。"
    case .hintChoice: "↑↓ 選擇，或直接輸入"
    case .hintChoices: "↑↓ 移動，空白鍵勾選，或輸入並以逗號分隔"
    case .hintPlainChoices: "多個選項以逗號分隔。"
    case .hintYesNo: "是或否"
    case .hintMultiline: "Alt-Enter 換行，:edit 開啟編輯器"
    case .hintPlainMultiline: "行末輸入 \\ 可接續下一行，或輸入 :edit 開啟編輯器。"
    case .hintHidden: "輸入的內容不會顯示"
    case .hintOffer(let offer): "按 Enter 保留：\(offer)"
    case .moreChoices(let count): "還有 \(count) 項"
    case .hintRanking: "↑↓ 移動，空白鍵依序排列，或依序輸入並以逗號分隔"
    case .hintPlainRanking: "請依序輸入，以逗號分隔。"
    case .hintScale: "←→ 移動，或直接輸入"
    case .hintPath: "輸入路徑（Tab 自動完成），或將它拖曳到這裡"
    case .hintItems(let verbs): "也可以輸入「\(verbs.joined(separator: "」或「"))」加上編號。"
    case .picture(let words, let address): "圖片：\(words)（\(address)）"
    case .earlierAnswer(let question): "若要修改「\(question)」，請輸入 :review"
    case .pressEnterToRetry: "按 Enter 再試一次"
    case .waiting: "請稍候…"
    case .pressEnter: "按 Enter 繼續"
    case .commands(let saves):
      """
      :back     上一個問題（Shift-Tab）
      :review   查看目前的回答
      :show     同上，並顯示隱藏的回答
      :clear    將選填問題留空
      :language 改用其他語言
      :restart  重新開始
      :quit     \(saves ? "儲存並離開" : "離開且不儲存")（Ctrl-D）
      ::        輸入開頭的冒號
      Enter 採用目前的值，Tab 自動完成選項。
      """
    case .unknownCommand(let command): "沒有指令 \(command)。輸入 :help 查看指令，輸入 :: 表示開頭的冒號"
    case .atFirstQuestion: "這已是第一個問題"
    case .secretsDiffer: "兩次輸入不一致，請重新輸入"
    case .editorFailed: "編輯器未正常結束，內容沒有變更"
    case .notAnOption(let question, let options): "「\(question)」的回答必須是下列之一：\(options.joined(separator: "、"))"
    case .inputEnded(let question): "輸入已結束，此問題尚未回答：\(question)"
    case .linesLeft(let line, let question): "最後一個問題（\(question)）之後，第 \(line) 行仍有輸入"
    case .unclearChoice(let typed, let options): "「\(typed)」可能是：\(options.joined(separator: "、"))。請輸入更完整的名稱"
    case .whichLanguage: "語言"
    case .reviewSubmit: "按 Enter 送出，或輸入編號修改該回答"
    case .reviewEnd: "按 Enter 結束，或輸入編號修改該回答"
    case .reviewContinue: "按 Enter 繼續，或輸入編號修改該回答"
    case .reviewNumber(let most): "請輸入 1 到 \(most) 之間的編號，或直接按 Enter"
    case .reviewScroll: "↑↓ 捲動"
    case .reviewReveal: "輸入 :show 顯示隱藏的回答"
    case .savedAt(let date, let time): "儲存於 \(date) \(time)。"
    case .whatNext: "您有已儲存的草稿，接下來要做什麼？"
    case .seeAnswers: "查看回答"
    case .secretAskedAgain(let question, let kept): "密碼等機密一律不儲存，因此會再次詢問「\(question)」。保留的回答：\(kept)"
    case .draftKept: "回答已儲存。再次執行同一指令即可繼續。"
    case .nothingSaved: "已停止，未儲存任何內容。"
    case .draftNotSaved(let path, let reason): "無法將回答儲存到 \(path)：\(reason)。您可以繼續，但請一次填完。"
    case .draftUnusable(let path, let reason): "草稿 \(path) 未作變更：\(reason)。"
    }
  }
}
