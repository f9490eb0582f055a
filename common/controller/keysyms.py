"""Tk 8.6 calls a key "minus" or "eacute", where Tk 9 gives its character: "-" or "é"."""

import string

# Each list is in the order of the characters below. Capital letters have the same names.
_PUNCTUATION = """exclam quotedbl numbersign dollar percent ampersand apostrophe parenleft
    parenright asterisk plus comma minus period slash colon semicolon less equal greater question
    at bracketleft backslash bracketright asciicircum underscore grave braceleft bar braceright
    asciitilde"""
_SIGNS = """exclamdown cent sterling currency yen brokenbar section diaeresis copyright ordfeminine
    guillemotleft notsign registered macron degree plusminus twosuperior threesuperior acute mu
    paragraph periodcentered cedilla onesuperior masculine guillemotright onequarter onehalf
    threequarters questiondown multiply division eurosign"""
_LETTERS = """ssharp agrave aacute acircumflex atilde adiaeresis aring ae ccedilla egrave eacute
    ecircumflex ediaeresis igrave iacute icircumflex idiaeresis eth ntilde ograve oacute
    ocircumflex otilde odiaeresis oslash ugrave uacute ucircumflex udiaeresis yacute thorn
    ydiaeresis"""

NAMES = {
    **dict(zip(string.punctuation, _PUNCTUATION.split(), strict=True)),
    **dict(zip("¡¢£¤¥¦§¨©ª«¬®¯°±²³´µ¶·¸¹º»¼½¾¿×÷€", _SIGNS.split(), strict=True)),
    **dict(zip("ßàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿ", _LETTERS.split(), strict=True)),
}
