extension PromptMessage {
  /// Model-written, and not checked by a native speaker.
  var arabic: String {
    switch self {
    case .hintKeys(saves: true): "للرجوع Shift-Tab، وللشرح ?، وللحفظ والخروج Ctrl-D"
    case .hintKeys(saves: false): "للرجوع Shift-Tab، وللشرح ?، وللخروج دون حفظ Ctrl-D"
    case .hintPlainKeys(saves: true): "اكتب :back للرجوع، أو ? للمساعدة، أو :quit للحفظ والخروج."
    case .hintPlainKeys(saves: false): "اكتب :back للرجوع، أو ? للمساعدة، أو :quit للخروج دون حفظ."
    case .hintChoice: "تنقّل بالسهمين ↑↓ أو اكتب"
    case .hintChoices: "تنقّل بالسهمين ↑↓ وحدّد بالمسافة، أو اكتب مع فواصل"
    case .hintPlainChoices: "افصل بين الخيارات بفواصل."
    case .hintYesNo: "نعم أو لا"
    case .hintMultiline: "لإضافة سطر Alt-Enter، ولفتح محررك :edit"
    case .hintPlainMultiline: "أنهِ السطر بعلامة \\ لإضافة سطر، أو اكتب :edit لفتح محررك."
    case .hintHidden: "ما تكتبه لا يظهر"
    case .hintOffer(let offer): "اضغط Enter للإبقاء على: \(offer)"
    case .moreChoices(let count): "خيارات أخرى: \(count)"
    case .hintRanking: "تنقّل بالسهمين ↑↓ ورتّب بالمسافة، أو اكتبها بالترتيب مع فواصل"
    case .hintPlainRanking: "اكتبها بالترتيب مع فواصل."
    case .hintScale: "تنقّل بالسهمين ←→ أو اكتب"
    case .hintPath: "اكتب مسارًا (يكمله Tab) أو اسحبه إلى هنا"
    case .hintItems(let verbs): "أو اكتب «\(verbs.joined(separator: "» أو «"))» ثم رقمًا."
    case .picture(let words, let address): "صورة: \(words) (\(address))"
    case .earlierAnswer(let question): "لتغيير «\(question)» اكتب :review"
    case .pressEnterToRetry: "اضغط Enter لإعادة المحاولة"
    case .waiting: "لحظة من فضلك…"
    case .pressEnter: "اضغط Enter للمتابعة"
    case .commands(let saves):
      """
      :back     السؤال السابق (Shift-Tab)
      :review   إجاباتك حتى الآن
      :show     إجاباتك مع إظهار المخفي منها
      :clear    ترك سؤال اختياري فارغًا
      :language المتابعة بلغة أخرى
      :restart  البدء من جديد
      :quit     \(saves ? "الحفظ والخروج" : "الخروج دون حفظ") (Ctrl-D)
      ::        نقطتان في أول الإجابة
      يقبل Enter القيمة المقترحة، ويكمل Tab الخيار.
      """
    case .unknownCommand(let command): "لا يوجد أمر \(command). اكتب :help لعرض الأوامر، أو :: لتبدأ بنقطتين"
    case .atFirstQuestion: "هذا هو السؤال الأول"
    case .secretsDiffer: "الإدخالان غير متطابقين. اكتبه من جديد"
    case .editorFailed: "لم يكتمل عمل المحرر، فلم يتغير شيء"
    case .notAnOption(let question, let options):
      "يجب أن تكون الإجابة عن «\(question)» واحدة من: \(options.joined(separator: "، "))"
    case .inputEnded(let question): "انتهى الإدخال قبل الإجابة عن: \(question)"
    case .linesLeft(let line, let question): "يستمر الإدخال في السطر \(line) بعد السؤال الأخير: \(question)"
    case .unclearChoice(let typed, let options):
      "قد تعني «\(typed)»: \(options.joined(separator: "، ")). اكتب المزيد من اسم الخيار"
    case .whichLanguage: "اللغة"
    case .reviewSubmit: "اضغط Enter للإرسال، أو اكتب رقم إجابة لتغييرها"
    case .reviewEnd: "اضغط Enter للإنهاء، أو اكتب رقم إجابة لتغييرها"
    case .reviewContinue: "اضغط Enter للمتابعة، أو اكتب رقم إجابة لتغييرها"
    case .reviewNumber(let most): "اكتب رقمًا من 1 إلى \(most)، أو اضغط Enter"
    case .reviewScroll: "للتمرير ↑↓"
    case .reviewReveal: "لإظهار الإجابات المخفية اكتب :show"
    case .savedAt(let date, let time): "حُفظت في \(date) الساعة \(time)."
    case .whatNext: "لديك مسودة محفوظة. ماذا تريد أن تفعل؟"
    case .seeAnswers: "عرض الإجابات"
    case .secretAskedAgain(let question, let kept):
      "لا تُحفظ الأسرار أبدًا، لذا ستُسأل مرة أخرى عن «\(question)». الإجابات المحفوظة: \(kept)"
    case .draftKept: "حُفظت إجاباتك. شغّل الأمر نفسه للمتابعة."
    case .nothingSaved: "توقف العمل، ولم يُحفظ شيء."
    case .draftNotSaved(let path, let reason):
      "يتعذر حفظ إجاباتك في \(path): \(reason). يمكنك المتابعة، لكن أكمل دون توقف."
    case .draftUnusable(let path, let reason): "تُركت المسودة \(path) كما هي: \(reason)."
    }
  }
}
