//! The languages that a new translation can be begun in.

/// A language's tag, its name in English, and the `Plural-Forms` of its files.
pub type Tongue = (&'static str, &'static str, &'static str);

const ONE_FORM: &str = "nplurals=1; plural=0;";
/// As in English, and in a language that is not listed.
pub const TWO_FORMS: &str = "nplurals=2; plural=(n != 1);";
const ZERO_IS_ONE: &str = "nplurals=2; plural=(n > 1);";
const CZECH: &str = "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);";
const POLISH: &str = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);";
const ROMANIAN: &str = "nplurals=3; plural=(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2);";
const RUSSIAN: &str =
    "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);";

/// The commoner ones, by their names.
pub const TONGUES: &[Tongue] = &[
    ("bg", "Bulgarian", TWO_FORMS),
    ("ca", "Catalan", TWO_FORMS),
    ("zh-Hans", "Chinese, simplified", ONE_FORM),
    ("zh-Hant", "Chinese, traditional", ONE_FORM),
    ("hr", "Croatian", RUSSIAN),
    ("cs", "Czech", CZECH),
    ("da", "Danish", TWO_FORMS),
    ("nl", "Dutch", TWO_FORMS),
    ("en", "English", TWO_FORMS),
    ("fi", "Finnish", TWO_FORMS),
    ("fr", "French", ZERO_IS_ONE),
    ("de", "German", TWO_FORMS),
    ("el", "Greek", TWO_FORMS),
    ("hu", "Hungarian", TWO_FORMS),
    ("id", "Indonesian", ONE_FORM),
    ("it", "Italian", TWO_FORMS),
    ("ja", "Japanese", ONE_FORM),
    ("ko", "Korean", ONE_FORM),
    ("nb", "Norwegian", TWO_FORMS),
    ("pl", "Polish", POLISH),
    ("pt", "Portuguese", TWO_FORMS),
    ("pt-BR", "Portuguese, of Brazil", ZERO_IS_ONE),
    ("ro", "Romanian", ROMANIAN),
    ("ru", "Russian", RUSSIAN),
    ("sr", "Serbian", RUSSIAN),
    ("sk", "Slovak", CZECH),
    ("es", "Spanish", TWO_FORMS),
    ("sv", "Swedish", TWO_FORMS),
    ("tr", "Turkish", TWO_FORMS),
    ("uk", "Ukrainian", RUSSIAN),
    ("vi", "Vietnamese", ONE_FORM),
];

/// The listed language that `tag` is, or else is a variety of.
pub fn tongue_of(tag: &str) -> Option<&'static Tongue> {
    TONGUES.iter().rfind(|(known, ..)| crate::draw::is_within(tag, known))
}
