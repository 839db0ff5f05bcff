// Written by Scripts/generate_tables.py (make tables). Do not edit.

enum Tables {
  /// ISO 3166-1, from PyPI pycountry.
  static let countryCodes = """
    AD AE AF AG AI AL AM AO AQ AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ BR BS BT BV BW BY BZ
    CA CC CD CF CG CH CI CK CL CM CN CO CR CU CV CW CX CY CZ DE DJ DK DM DO DZ EC EE EG EH ER ES ET FI FJ FK FM FO
    FR GA GB GD GE GF GG GH GI GL GM GN GP GQ GR GS GT GU GW GY HK HM HN HR HT HU ID IE IL IM IN IO IQ IR IS IT JE
    JM JO JP KE KG KH KI KM KN KP KR KW KY KZ LA LB LC LI LK LR LS LT LU LV LY MA MC MD ME MF MG MH MK ML MM MN MO
    MP MQ MR MS MT MU MV MW MX MY MZ NA NC NE NF NG NI NL NO NP NR NU NZ OM PA PE PF PG PH PK PL PM PN PR PS PT PW
    PY QA RE RO RS RU RW SA SB SC SD SE SG SH SI SJ SK SL SM SN SO SR SS ST SV SX SY SZ TC TD TF TG TH TJ TK TL TM
    TN TO TR TT TV TW TZ UA UG UM US UY UZ VA VC VE VG VI VN VU WF WS XK YE YT ZA ZM ZW
    """

  /// Codes and minor units from ISO 4217 (PyPI iso4217), and signs from Unicode CLDR (PyPI babel).
  static let currencies = """
    AED|2 AFN|2 ALL|2 AMD|2 AOA|2 ARS|2 AUD|2|A$|$ AWG|2 AZN|2 BAM|2 BBD|2 BDT|2 BHD|3 BIF|0 BMD|2 BND|2 BOB|2
    BOV|2 BRL|2|R$|$ BSD|2 BTN|2 BWP|2 BYN|2 BZD|2 CAD|2|CA$|$ CDF|2 CHE|2 CHF|2 CHW|2 CLF|4 CLP|0
    CNY|2|CN¥|¥|￥|元|RMB COP|2 COU|2 CRC|2 CUP|2 CVE|2 CZK|2 DJF|0 DKK|2 DOP|2 DZD|2 EGP|2 ERN|2 ETB|2 EUR|2|€|欧元
    FJD|2 FKP|2 GBP|2|£|￡ GEL|2 GHS|2 GIP|2 GMD|2 GNF|0 GTQ|2 GYD|2 HKD|2|HK$|$ HNL|2 HTG|2 HUF|2 IDR|2 ILS|2|₪
    INR|2|₹ IQD|3 IRR|2 ISK|0 JMD|2 JOD|3 JPY|0|¥|￥|円 KES|2 KGS|2 KHR|2 KMF|0 KPW|2 KRW|0|₩ KWD|3 KYD|2 KZT|2
    LAK|2 LBP|2 LKR|2 LRD|2 LSL|2 LYD|3 MAD|2 MDL|2 MGA|2 MKD|2 MMK|2 MNT|2 MOP|2 MRU|2 MUR|2 MVR|2 MWK|2
    MXN|2|MX$|$ MXV|2 MYR|2 MZN|2 NAD|2 NGN|2 NIO|2 NOK|2 NPR|2 NZD|2|NZ$|$ OMR|3 PAB|2 PEN|2 PGK|2 PHP|2|₱ PKR|2
    PLN|2 PYG|0 QAR|2 RON|2 RSD|2 RUB|2 RWF|0 SAR|2 SBD|2 SCR|2 SDG|2 SEK|2 SGD|2 SHP|2 SLE|2 SOS|2 SRD|2 SSP|2
    STN|2 SVC|2 SYP|2 SZL|2 THB|2 TJS|2 TMT|2 TND|3 TOP|2 TRY|2 TTD|2 TWD|2|NT$|$ TZS|2 UAH|2 UGX|0 USD|2|$|US$
    USN|2 UYI|0 UYU|2 UYW|4 UZS|2 VED|2 VES|2 VND|0|₫ VUV|0 WST|2 XAD|2 XAF|0|FCFA XCD|2|EC$|$ XCG|2|Cg. XOF|0
    XPF|0|CFPF YER|2 ZAR|2 ZMW|2 ZWG|2
    """

  /// The length of each country's IBANs, from the SWIFT registry (PyPI schwifty).
  static let ibanLengths = """
    AD24 AE23 AL28 AO25 AT20 AX18 AZ28 BA20 BE16 BF28 BG22 BH22 BI27 BJ28 BL27 BR29 BY28 CF27 CG27 CH21 CI28 CM27
    CR22 CV25 CY28 CZ24 DE22 DJ27 DK18 DO28 DZ26 EE20 EG29 ES24 FI18 FK18 FO18 FR27 GA27 GB22 GE22 GF27 GG22 GI23
    GL18 GP27 GQ27 GR27 GT28 GW25 HN28 HR21 HU28 IE22 IL23 IM22 IQ23 IR26 IS26 IT27 JE22 JO30 KM27 KW30 KZ20 LB28
    LC32 LI21 LT20 LU20 LV21 LY25 MA28 MC27 MD24 ME22 MF27 MG27 MK19 ML28 MN20 MQ27 MR27 MT31 MU30 MZ25 NC27 NE28
    NI28 NL18 NO15 OM23 PF27 PK24 PL28 PM27 PS29 PT25 QA29 RE27 RO24 RS22 RU33 SA24 SC31 SD18 SE24 SI19 SK24 SM27
    SN28 SO23 ST25 SV28 TD27 TF27 TG28 TL23 TN24 TR26 UA29 VA22 VG24 WF27 XK20 YE30 YT27
    """

  /// Latin letters and their twins without accents, from the Unicode Character Database.
  static let accentedLetters =
    "àáâãäåçèéêëìíîïñòóôõöùúûüýÿāăąćĉċčďēĕėęěĝğġģĥĩīĭįĵķĺļľńņňōŏőŕŗřśŝşšţťũūŭůűųŵŷźżžơưǎǐǒǔǖǘǚǜǟǡǧǩǫǭǰǵǹǻȁȃȅȇȉȋȍȏȑȓȕȗșțȟȧȩȫȭȯȱȳḁḃḅḇḉḋḍḏḑḓḕḗḙḛḝḟḡḣḥḧḩḫḭḯḱḳḵḷḹḻḽḿṁṃṅṇṉṋṍṏṑṓṕṗṙṛṝṟṡṣṥṧṩṫṭṯṱṳṵṷṹṻṽṿẁẃẅẇẉẋẍẏẑẓẕẖẗẘẙạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỳỵỷỹøđłıðħ"
  static let plainLetters =
    "aaaaaaceeeeiiiinooooouuuuyyaaaccccdeeeeegggghiiiijklllnnnooorrrssssttuuuuuuwyzzzouaiouuuuuaagkoojgnaaaeeiioorruusthaeooooyabbbcdddddeeeeefghhhhhiikkkllllmmmnnnnoooopprrrrsssssttttuuuuuvvwwwwwxxyzzzhtwyaaaaaaaaaaaaeeeeeeeeiioooooooooooouuuuuuuyyyyodlidh"
}
