// swift-format-ignore-file
// Written by Scripts/tables (make tables). Do not edit.

extension Tables {
  /// Codes and minor units from ISO 4217 (PyPI iso4217), and English signs from Unicode CLDR (PyPI babel).
  static var currencies: String {
    """
      AED|2 AFN|2 ALL|2 AMD|2 AOA|2 ARS|2 AUD|2|A$ AWG|2 AZN|2 BAM|2 BBD|2 BDT|2 BHD|3 BIF|0 BMD|2 BND|2 BOB|2 BOV|2
      BRL|2|R$ BSD|2 BTN|2 BWP|2 BYN|2 BZD|2 CAD|2|CA$ CDF|2 CHE|2 CHF|2 CHW|2 CLF|4 CLP|0 CNY|2|CN¥ COP|2 COU|2
      CRC|2 CUP|2 CVE|2 CZK|2 DJF|0 DKK|2 DOP|2 DZD|2 EGP|2 ERN|2 ETB|2 EUR|2|€ FJD|2 FKP|2 GBP|2|£ GEL|2 GHS|2
      GIP|2 GMD|2 GNF|0 GTQ|2 GYD|2 HKD|2|HK$ HNL|2 HTG|2 HUF|2 IDR|2 ILS|2|₪ INR|2|₹ IQD|3 IRR|2 ISK|0 JMD|2 JOD|3
      JPY|0|¥ KES|2 KGS|2 KHR|2 KMF|0 KPW|2 KRW|0|₩ KWD|3 KYD|2 KZT|2 LAK|2 LBP|2 LKR|2 LRD|2 LSL|2 LYD|3 MAD|2
      MDL|2 MGA|2 MKD|2 MMK|2 MNT|2 MOP|2 MRU|2 MUR|2 MVR|2 MWK|2 MXN|2|MX$ MXV|2 MYR|2 MZN|2 NAD|2 NGN|2 NIO|2
      NOK|2 NPR|2 NZD|2|NZ$ OMR|3 PAB|2 PEN|2 PGK|2 PHP|2|₱ PKR|2 PLN|2 PYG|0 QAR|2 RON|2 RSD|2 RUB|2 RWF|0 SAR|2
      SBD|2 SCR|2 SDG|2 SEK|2 SGD|2 SHP|2 SLE|2 SOS|2 SRD|2 SSP|2 STN|2 SVC|2 SYP|2 SZL|2 THB|2 TJS|2 TMT|2 TND|3
      TOP|2 TRY|2 TTD|2 TWD|2|NT$ TZS|2 UAH|2 UGX|0 USD|2|$ USN|2 UYI|0 UYU|2 UYW|4 UZS|2 VED|2 VES|2 VND|0|₫ VUV|0
      WST|2 XAD|2 XAF|0|FCFA XCD|2|EC$ XCG|2|Cg. XOF|0 XPF|0|CFPF YER|2 ZAR|2 ZMW|2 ZWG|2
      """
  }

  /// Each currency's signs in any language, from Unicode CLDR.
  static var currencySigns: String {
    """
      AED=د.إ|د.إ.\u{200F}
      AFN=؋
      ALL=Lekë
      AMD=֏
      AOA=Kz
      ARS=$|$AR
      AUD=$|$AU|$\u{A0}AU|A$|AU$
      AWG=Afl|Afl.
      AZN=₼
      BAM=KM|КМ
      BBD=$|Bds$
      BDT=৳
      BHD=د.ب|د.ب.\u{200F}
      BIF=FBu
      BMD=$|$BM|BM$
      BND=$|$BN
      BOB=Bs
      BRL=$|BR$|R$
      BSD=$|BS$
      BWP=P
      BYN=Br
      BZD=$|$BZ|BZ$
      CAD=$|$CA|C$|CA$
      CDF=FC
      CHF=Fr.|SFr.
      CLP=$|$CL
      CNY=CN¥|RMB|¥|¥CN|\u{200E}CN¥\u{200E}|元
      COP=$|$CO
      CRC=₡
      CUP=$
      CVE=\u{200B}
      CZK=Kč|Кч
      DJF=Fdj
      DKK=Dkr|kr|kr.
      DOP=$|RD$
      DZD=DA|د.ج|د.ج.\u{200F}
      EGP=EG£|ج.م|ج.م.\u{200F}
      ERN=Nfk
      ETB=Br|ብር
      EUR=euro|euros|€|欧元|歐元
      FJD=$|$FJ|FJ$
      FKP=£|£FK
      GBP=GB£|UK£|pounds|£|£GB|￡
      GEL=₾
      GHS=GH₵
      GIP=£|£GI
      GMD=D
      GNF=FG
      GTQ=Q
      GYD=$
      HKD=$|$HK|$\u{A0}HK|HK$
      HNL=L
      HTG=G
      HUF=Ft
      IDR=Rp
      ILS=NIS|₪
      INR=Rs|Rs.|₹
      IQD=د.ع|د.ع.\u{200F}
      IRR=ر.إ|ر.إ.|ریال
      ISK=Ikr|kr|kr.
      JMD=$|JM$
      JOD=د.أ|د.أ.\u{200F}
      JPY=JP¥|yen|¥|円|￥
      KES=Ksh
      KGS=сом
      KHR=៛
      KMF=CF
      KRW=₩|원|￦
      KWD=KD|د.ك|د.ك.\u{200F}
      KYD=$
      KZT=₸
      LBP=£LB|ل.ل|ل.ل.\u{200F}
      LKR=Rs|Rs.|රු|රු.
      LRD=$
      LSL=ЛСЛ
      LYD=د.ل|د.ل.\u{200F}
      MAD=د.م|د.م.\u{200F}
      MDL=L
      MGA=Ar
      MKD=den|ден|ден.
      MMK=K
      MOP=$|MOP$
      MRU=UM|أ.م|أ.م.
      MUR=Rs
      MVR=Rf
      MWK=MK
      MXN=$|$MX|MX$
      MYR=RM
      MZN=MTn
      NAD=$|$NA
      NGN=₦
      NIO=$|C$
      NOK=Nkr|kr
      NPR=नेरू
      NZD=$|$NZ|$\u{A0}NZ|NZ$
      OMR=ر.ع|ر.ع.\u{200F}
      PAB=B/|B/.
      PEN=S/
      PGK=K
      PHP=₱
      PKR=Rs|ر
      PLN=zł|зл
      PYG=Gs|Gs.
      QAR=ر.ق|ر.ق.\u{200F}
      RSD=din|din.|дин|дин.
      RUB=руб.|₽
      RWF=RF
      SAR=ر.س|ر.س.\u{200F}
      SBD=$|$SB|SI$
      SCR=Rs|SR
      SDG=ج.س|ج.س.
      SEK=kr
      SGD=$|$SG|$\u{A0}SG|S$
      SHP=£
      SLE=Le
      SOS=S
      SRD=$|$SR
      SSP=£
      STN=Db
      SYP=LS|ل.س|ل.س.\u{200F}
      SZL=E
      THB=฿
      TMT=ТМТ
      TND=DT|د.ت|د.ت.\u{200F}
      TOP=$|T$
      TRY=TL|Тл|₺
      TTD=$|$TT
      TWD=$|NT$|元
      TZS=TSh
      UAH=грн.|₴
      UGX=USh
      USD=$|$US|$\u{A0}US|US$|dollars|щ.д|щ.д.
      UYU=$|$UY
      UYW=UP
      UZS=soʻm|сўм
      VES=Bs.S
      VND=₫
      VUV=VT
      WST=$|$WS|WS$
      XAF=FCFA
      XCD=$|$EC|EC$
      XCG=ANG|Cg|Cg.|ƒ
      XOF=F\u{202F}CFA|فرانک\u{202F}CFA|සිෆ්එ
      XPF=CFP|CFPF|FCFP
      YER=ر.ي|ر.ي.\u{200F}
      ZAR=R
      ZMW=K
      ZWG=ZiG
      """
  }

  /// The length of each country's IBANs, from the SWIFT registry (PyPI schwifty).
  static var ibanLengths: String {
    """
      AD24 AE23 AL28 AO25 AT20 AX18 AZ28 BA20 BE16 BF28 BG22 BH22 BI27 BJ28 BL27 BR29 BY28 CF27 CG27 CH21 CI28 CM27
      CR22 CV25 CY28 CZ24 DE22 DJ27 DK18 DO28 DZ26 EE20 EG29 ES24 FI18 FK18 FO18 FR27 GA27 GB22 GE22 GF27 GG22 GI23
      GL18 GP27 GQ27 GR27 GT28 GW25 HN28 HR21 HU28 IE22 IL23 IM22 IQ23 IR26 IS26 IT27 JE22 JO30 KM27 KW30 KZ20 LB28
      LC32 LI21 LT20 LU20 LV21 LY25 MA28 MC27 MD24 ME22 MF27 MG27 MK19 ML28 MN20 MQ27 MR27 MT31 MU30 MZ25 NC27 NE28
      NI28 NL18 NO15 OM23 PF27 PK24 PL28 PM27 PS29 PT25 QA29 RE27 RO24 RS22 RU33 SA24 SC31 SD18 SE24 SI19 SK24 SM27
      SN28 SO23 ST25 SV28 TD27 TF27 TG28 TL23 TN24 TR26 UA29 VA22 VG24 WF27 XK20 YE30 YT27
      """
  }
}
