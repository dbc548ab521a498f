"""The words that terms are typed in, as patterns for lower-case text without "ё".

All languages are listed together, since people type in whichever comes to hand.
"""

from enum import Enum, auto

from core.games.sheriff.model.goods import Good


class Kind(Enum):
    NUMBER = auto()
    GOOD = auto()
    NAME = auto()
    COINS = auto()
    TIMES = auto()
    PLUS = auto()
    AND = auto()
    FROM_STALL = auto()
    FROM_BAG = auto()
    FAVOUR = auto()
    OPEN = auto()
    """Demands that a rival's bag be opened, as part of the offer for one's own."""
    TO_OPEN = auto()
    """Pays for a rival's bag to be opened."""
    NOTHING = auto()
    FILLER = auto()
    CHATTY = auto()
    """A word that a command may hold, and that makes any other message a sentence."""
    CONTRABAND = auto()
    BAD_NUMBER = auto()
    UNKNOWN = auto()


_HE = "(?:а|у|ом|е|ы|и|ов|ами)?"
_SHE = "(?:а|у|ы|и|е|ой|ей|ами)"
_WHICH = "(?:ый|ой|ий|ая|ое|ые|ие|ую|ого|ых|их|ым|им|ыми)"
_APPLES = "(?:apples?|яблок(?:о|а|и|у|ом|ами)?|яблоч(?:ко|ка|ки|ек))"
_CHEESE = f"(?:cheeses?|сыр{_HE}|сыр(?:ок|ка|ки|ков))"
_LOAF = f"(?:loaf|loaves|буханк{_SHE}|буханок|карава(?:й|я|ев)|батон{_HE})"
_BREAD = f"(?:(?:{_LOAF} (?:of )?)?(?:breads?|хлеб{_HE}|хлебуш(?:ек|ка))|{_LOAF})"

GOODS: dict[Good, str] = {
    "apples": f"{_APPLES}|🍏",
    "cheese": _CHEESE,
    "bread": f"{_BREAD}|🥖",
    "chickens": (
        f"chickens?|hens?|кур{_SHE}?|куриц{_SHE}?|курочк{_SHE}|курочек|цыпл(?:енок|енка|ят|ята)|🐓|🍗"
    ),
    "pepper": f"peppers?|перец|перц(?:а|у|ем|ы|ев)|перчик{_HE}",
    "mead": f"meads?|honey|медовух{_SHE}?|мед{_HE}|🍺",
    "silk": f"silks?|шелк{_HE}",
    "crossbows": f"(?:cross ?)?bows?|арбалет{_HE}",
    "green_apples": f"(?:green|зелен{_WHICH}) {_APPLES}",
    "golden_apples": f"(?:gold|golden|золот{_WHICH}) {_APPLES}",
    "gouda": f"(?:{_CHEESE} )?(?:goudas?|гауд{_SHE}?)(?: cheeses?)?",
    "blue_cheese": f"(?:blue|bleu|голуб{_WHICH}) {_CHEESE}",
    "rye": f"(?:{_LOAF} (?:of )?)?(?:rye|ржан{_WHICH})(?: {_BREAD})?",
    "pumpernickel": "pumpernickels?|пумперникел(?:ь|я|ю|ем|и|ей)",
    "royal_rooster": f"(?:(?:royal|королевск{_WHICH}) )?(?:roosters?|петух{_HE})",
}

NUMBERS: dict[int, str] = {
    0: "zero|н[оу]ль",
    1: "one|один|одн(?:а|о|у|ого|ой|им)",
    2: f"two|couple|pair|дв(?:а|е|ух|умя|ое)|пар[ауы]|парочк{_SHE}|двушк{_SHE}",
    3: f"three|тр(?:и|ех|емя|ое|ояк)|трешк{_SHE}|тройк{_SHE}",
    4: "four|четыр(?:е|ех|ьмя)",
    5: f"five|fiver|пят(?:ь|и|ью|ак|ок)|пятерк{_SHE}",
    6: "six|шест(?:ь|и|ью)",
    7: "seven|сем(?:ь|и)",
    8: "eight|восемь|восьми",
    9: "nine|девят(?:ь|и|ью)",
    10: f"ten|tenner|десят(?:ь|и|ью|ок)|десятк{_SHE}|червонец|🔟",
    11: "eleven|одиннадцат[ьи]",
    12: f"twelve|dozen|двенадцат[ьи]|дюжин{_SHE}",
    13: "thirteen|тринадцат[ьи]",
    14: "fourteen|четырнадцат[ьи]",
    15: "fifteen|пятнадцат[ьи]",
    16: "sixteen|шестнадцат[ьи]",
    17: "seventeen|семнадцат[ьи]",
    18: "eighteen|восемнадцат[ьи]",
    19: "nineteen|девятнадцат[ьи]",
    20: f"twenty|двадцат[ьи]|двадцатк{_SHE}",
    30: "thirty|тридцат[ьи]",
    40: "forty|сорока?",
    50: "fifty|пятьдесят|полтинник",
    60: "sixty|шестьдесят",
    70: "seventy|семьдесят",
    80: "eighty|восемьдесят",
    90: "ninety|девяносто",
    100: "hundred|сто|сотн[яю]",
}

_OPEN = (
    "(?:open(?:s|ed|ing)?|inspect(?:s|ed|ing|ion)?|check(?:s|ed|ing)?|search(?:es|ed|ing)?"
    "|(?:вс|от)кр(?:ой|ойте|оешь|оете|оет|ыть|ыла?|ыли|ытие)|провер(?:ь|ьте|ишь|ите|ит|ить|ила?|или|к[аиу])"
    "|досмотр(?:и|ите|ишь|еть)?|обыщ(?:и|ите|ешь)|обыск(?:ать)?|🔍|🔎)"
)

WORDS: dict[Kind, str] = {
    Kind.COINS: f"(?:gold |золот{_WHICH} )?(?:coins?|монет{_SHE}?|монетк{_SHE}|монеток)"
    f"|gold|g|bucks?|мон|золот(?:{_WHICH}|о|а)|🪙|💰|\\$",
    Kind.TIMES: r"x|х|×|\*",
    Kind.PLUS: r"\+|➕|plus|плюс",
    Kind.AND: "and|with|и|еще|[,;&]",
    Kind.FROM_STALL: "(?:from|off) (?:the |my |your )?(?:stall|stand)|со? (?:моего |твоего )?прилавка|🧺",
    Kind.FROM_BAG: "(?:from|out of) (?:the |my |your )?bag|из (?:моего |твоего )?(?:мешка|сумки)|💼|🎒",
    Kind.FAVOUR: f"favou?r|free pass|(?:ответн{_WHICH} )?услуг{_SHE}|одолжение",
    Kind.OPEN: _OPEN,
    Kind.TO_OPEN: f"(?:to|for|за|чтобы?(?: ты| вы)?) {_OPEN}",
    Kind.NOTHING: "nothing|none|no offer|no bribe|ничего|нисколько|не плачу|не дам",
    Kind.FILLER: (
        "an?|the|of|my|from|for|if(?: you)?|(?:i )?offer|['’]s|bag"
        "|wheels?|bolts?|barrels?|sacks?|pouch(?:es)?"
        f"|со?|от|у|для|если(?: ты| вы)?|даю|предлагаю|меш(?:ок|ка)|мешоч(?:ек|ка|ков)|головк{_SHE}|головок"
        f'|кус(?:ок|ка|ков)|рулон{_HE}|бочон(?:ок|ка|ков)|шт|штук{_SHE}?|[.!:()"«»“”„—–-]'
    ),
    Kind.CHATTY: (
        "i(?:['’]ll| will)?|you|me|to|is|give|pay|want|ask|promised?|please|ok|okay|pass"
        "|let me (?:pass|through)"
        "|я|тебе|вам|мне|меня|за|дам|плачу|заплачу|хочу|прошу|обещаю|на словах|пожалуйста|ладно|ну|пропуск"
        r"|пропусти(?:те|шь)?|\?|=\)|[😀-🙏🤐-🤯🥰-🥺🏻-🏿👌👍👀❤]"
    ),
    Kind.CONTRABAND: f"contraband|контрабанд{_SHE}|🎴",
    Kind.BAD_NUMBER: r"\d+[.,/]\d+|(?<!\w)[-−]\d+",
}

NAME_ENDINGS = ("", "а", "я", "у", "ю", "е", "и", "ы", "ой", "ей", "ом", "ем")
"""What a Russian case adds to the stem of a name."""
