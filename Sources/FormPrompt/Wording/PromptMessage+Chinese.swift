extension PromptMessage {
  var chinese: String {
    switch self {
    case .hintKeys(saves: true): "Shift-Tab 返回，? 查看帮助，Ctrl-D 保存并退出"
    case .hintKeys(saves: false): "Shift-Tab 返回，? 查看帮助，Ctrl-D 退出且不保存"
    case .hintPlainKeys(saves: true): "输入 :back 返回，? 查看帮助，:quit 保存并退出。"
    case .hintPlainKeys(saves: false): "输入 :back 返回，? 查看帮助，:quit 退出且不保存。"
    case .hintChoice: "↑↓ 选择，或直接输入"
    case .hintChoices: "↑↓ 移动，空格勾选，或输入并用逗号分隔"
    case .hintPlainChoices: "多个选项用逗号分隔。"
    case .hintYesNo: "是或否"
    case .hintMultiline: "Alt-Enter 换行，:edit 打开编辑器"
    case .hintPlainMultiline: "行末输入 \\ 可续行，或输入 :edit 打开编辑器。"
    case .hintHidden: "输入内容不会显示"
    case .hintOffer(let offer): "按 Enter 保留：\(offer)"
    case .moreChoices(let count): "还有 \(count) 项"
    case .hintRanking: "↑↓ 移动，空格依次排序，或按顺序输入并用逗号分隔"
    case .hintPlainRanking: "请按顺序输入，用逗号分隔。"
    case .hintScale: "←→ 移动，或直接输入"
    case .hintPath: "输入路径（Tab 补全），或将其拖到此处"
    case .hintItems(let verbs): "也可输入“\(verbs.joined(separator: "”或“"))”加序号。"
    case .picture(let words, let address): "图片：\(words)（\(address)）"
    case .earlierAnswer(let question): "要修改“\(question)”，请输入 :review"
    case .pressEnterToRetry: "按 Enter 重试"
    case .waiting: "请稍候…"
    case .pressEnter: "按 Enter 继续"
    case .commands(let saves):
      """
      :back     上一个问题（Shift-Tab）
      :review   查看已有回答
      :show     同上，并显示隐藏的回答
      :clear    将选填问题留空
      :language 改用其他语言
      :restart  重新开始
      :quit     \(saves ? "保存并退出" : "退出且不保存")（Ctrl-D）
      ::        输入开头的冒号
      Enter 采用当前值，Tab 补全选项。
      """
    case .unknownCommand(let command): "没有命令 \(command)。输入 :help 查看命令，输入 :: 表示开头的冒号"
    case .atFirstQuestion: "这已是第一个问题"
    case .secretsDiffer: "两次输入不一致，请重新输入"
    case .editorFailed: "编辑器未正常结束，内容未改动"
    case .notAnOption(let question, let options): "“\(question)”的回答必须是以下之一：\(options.joined(separator: ", "))"
    case .inputEnded(let question): "输入已结束，此问题尚未回答：\(question)"
    case .linesLeft(let line, let question): "最后一个问题（\(question)）之后，第 \(line) 行仍有输入"
    case .unclearChoice(let typed, let options):
      "“\(typed)”可能是：\(options.joined(separator: "、"))。请输入更完整的名称"
    case .whichLanguage: "语言"
    case .reviewSubmit: "按 Enter 提交，或输入编号修改该回答"
    case .reviewEnd: "按 Enter 结束，或输入编号修改该回答"
    case .reviewContinue: "按 Enter 继续，或输入编号修改该回答"
    case .reviewNumber(let most): "请输入 1 到 \(most) 之间的编号，或直接按 Enter"
    case .reviewScroll: "↑↓ 滚动"
    case .reviewReveal: "输入 :show 显示隐藏的回答"
    case .savedAt(let date, let time): "保存于 \(date) \(time)。"
    case .whatNext: "您有已保存的草稿，接下来要做什么？"
    case .seeAnswers: "查看回答"
    case .secretAskedAgain(let question, let kept): "密码等机密从不保存，因此会再次询问“\(question)”。保留的回答：\(kept)"
    case .draftKept: "回答已保存。再次运行同一命令即可继续。"
    case .nothingSaved: "已停止，未保存任何内容。"
    case .draftNotSaved(let path, let reason): "无法将回答保存到 \(path)：\(reason)。您可以继续，但请一次填完。"
    case .draftUnusable(let path, let reason): "草稿 \(path) 未作改动：\(reason)。"
    }
  }
}
