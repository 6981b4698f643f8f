"""A machine that runs tests has no voices or loudspeaker, so this stands in for them."""

import json

_SYNTHESIS = """
window.said = [];
window.speaking = [];
window.holding = false;
window.finishSpeaking = () => speaking.splice(0).forEach((utterance) =>
  utterance.voice.missing ? utterance.onerror?.({ error: "synthesis-failed" }) : utterance.onend?.());
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: Object.assign(new EventTarget(), {
  getVoices: () => deviceVoices,
  cancel: () => speaking.splice(0),
  speak(utterance) {
    if (utterance.text) said.push(`${utterance.voice.name}: ${utterance.text}`);
    speaking.push(utterance);
    if (!holding) setTimeout(finishSpeaking);
  },
}) });
"""


def voice(name, lang, **more):
    return {"name": name, "lang": lang, "voiceURI": name, "localService": True, "default": False, **more}


def give_voices(page, voices):
    page.add_init_script(f"window.deviceVoices = {json.dumps(voices)}; {_SYNTHESIS}")
    return page
