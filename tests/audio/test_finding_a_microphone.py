from dataclasses import replace

import pytest

from sayso.audio.microphone import Microphone, MicrophoneFault, Trouble, find

USB = Microphone("USB Audio", "Windows WASAPI", 48000, 2)
LAPTOP = Microphone("Built-in", "Windows WASAPI", 44100, 2)


def test_it_is_found_by_name_wherever_it_is_listed_and_at_its_new_rate():
    now = replace(USB, rate=16000)
    assert find(USB, [LAPTOP, now]) == find(USB, [now, LAPTOP]) == now
    assert find(USB, [LAPTOP]) is None


def test_two_with_one_name_are_never_guessed_between():
    cut = Microphone("Microphone (High Definition Aud", "MME", 44100, 2)
    with pytest.raises(MicrophoneFault) as raised:
        find(cut, [cut, cut])
    assert raised.value.trouble is Trouble.AMBIGUOUS


def test_twins_that_swap_their_server_names_are_followed_by_their_socket():
    first = Microphone("USB Audio", "Sound server", 48000, 1, "alsa_input.usb", "usb-1")
    swapped = [replace(first, port="usb-2"), replace(first, source="alsa_input.usb.2")]
    assert find(first, swapped) is swapped[1]
    assert find(first, swapped[:1]) is None
