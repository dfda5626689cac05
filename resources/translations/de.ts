<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1">
<context>
    <name></name>
    <message>
        <source>allow sayso to use the microphone: on Windows in Settings &gt; Privacy &amp; security &gt; Microphone, on macOS in System Settings &gt; Privacy &amp; Security &gt; Microphone, on Linux in Settings &gt; Sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer cannot record: the PortAudio library is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No microphone is plugged in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The microphone is not registered at this station, so voice is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two microphones have the same name. Unplug or rename one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The microphone did not open. If it is not busy, {allow}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The microphone stopped sending sound. It may have been unplugged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No signal from the microphone. If it is not muted, {allow}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PIN is {count} or more digits, and nothing else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That PIN is among the first that anyone would guess. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your full name as your signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operator has to confirm today&apos;s date first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This visit has ended. Please start again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>being searched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consent was withdrawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The consent had ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It had not been used for a long time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new enrollment replaced it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operator revoked it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scratch station keeps no voiceprint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrolled {day} on {microphone}, from {count} takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No voiceprint is held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, ID {id}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your voice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voiceprint destroyed {day}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No backup or export holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed as {name}, {day}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notice that you signed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No consent to voice has been given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consent for {purposes}, signed {day}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdrawn {day}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ended {day}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notice has changed since, so your voice is not used until you renew it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends {day}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encrypted backup of {day} still holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This invitation has been used or has expired. Ask an operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That outcome is already being reviewed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a PIN that you do not already use here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This key asks for its own PIN. Type that, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That key could not be added. It may be yours here already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plug in your security key, and no other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The security key did not answer. Plug it in again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key was not touched in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invitation from {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID {id}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan this at the station before {day}, to enroll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits to say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plug in your USB drive now, and press this again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save to USB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied. Paste it somewhere safe now: it does not stay on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as {path}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong. Please try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Security key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authenticator app</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I lost my badge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new PIN is set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your consent is renewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your voice is enrolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your badge and PIN are the same as before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To have a voiceprint destroyed, withdraw your consent under &quot;My data&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your ID is {id}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are enrolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your app has been added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your key has been added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a security key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an authenticator app</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The voiceprint is destroyed at once. The badge and PIN keep working.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>being reviewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upheld</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not upheld</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is an invitation. Scan it on the first screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To see what is held about you, or to withdraw, start with your badge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw consent?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your voiceprint has been destroyed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PIN and keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enroll my voice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renew my consent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw consent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your PIN has been changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it if you are forced to. All seems normal, and a silent alarm is raised.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your duress PIN is set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a duress PIN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change my PIN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a line about your voice or your PIN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operator will review it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was me, and I was refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was not me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dispute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dispute this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file with your consents, enrollments and history. It holds no voiceprint or secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operator has been asked to give you a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask an operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enroll a person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enroll on this microphone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enroll my voice again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a longer PIN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is an invitation. Use it at the station.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or an invitation. You can also type its code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan your badge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use my voice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your consent ends soon. You can renew it under &quot;My data&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome, {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matched, on a scratch station</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Microphone level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan this with the app, or type the key into it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authenticator QR code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authenticator key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six-digit code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That code is not right. Check the time on the phone and try the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Badge code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each code works once, together with your PIN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a recovery code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use your authenticator app</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the code that it shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type both your ID and the code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your badge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is shown only now. Keep a copy, or a photo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Badge card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your badge code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} digits or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It always works in place of your voice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PIN again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two PINs are not the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I also agree to being searched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I also agree to the lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before we use your voice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your full name to sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By agreeing, you sign as {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a PIN instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I agree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter your PIN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PIN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each stands in for a lost badge once, with your ID and PIN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your recovery codes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the codes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plug it in, press Continue, and touch it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your ID, for an older key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key&apos;s own PIN, if it asks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Touch your key now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the button, then read the digits aloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use my PIN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I need more time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the digits to me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Getting the voice models ready…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The microphone is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press to speak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the microphone…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listen, then say the digits after the tone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listening. It stops by itself after the last digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first {count} are shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listed: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enroll your voice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take {number} of {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hello, {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cold, a tired throat or a noisy room can change a voice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We did not hear any speech. Face the microphone and speak up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We heard too little speech. Keep going to the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was too quiet. Come closer to the microphone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was too much noise. Come closer, or wait for a quieter moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was too loud for the microphone. Move back a little.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We did not catch all the digits. Say them one by one, in English.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We heard more than the digits. Say only those, with nobody else talking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verified by your voice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That did not match your enrolled voice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thank you. We need one more set of digits to be sure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those were not the digits on the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your voice could not be confirmed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those digits ran out of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voice is switched off at this station.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That code is now spent. An operator can replace your badge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notice has changed. After your PIN, you can sign it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your voice is not enrolled here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your voice enrollment is too old to use. After your PIN, you can enroll again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your voice was enrolled with another model. After your PIN, you can enroll again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voice is off, because its models are not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not the microphone that you enrolled on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not the microphone that you enrolled on. After your PIN, you can enroll on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your voice has not matched several times. It works again once you have used your PIN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the last voice try for this visit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your voice could not be checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good. That take is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One take did not sound like the others, so it was dropped. Only the person enrolling should speak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The takes do not sound like one person, so we will start again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verified by your PIN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not your PIN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your PIN is locked. An operator can reset it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That badge is not known here. Check the code and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That ID and code do not go together, or the code has been used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many wrong tries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is locked after too many wrong tries. Ask an operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That key was not recognised. An older key needs your ID too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This station does not take that. Use something else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have not enrolled yet. Scan your invitation first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else was expected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your access is suspended. Ask an operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This station is closed until an operator has reviewed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You enrolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Access suspended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Access given back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voice enrolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voiceprint destroyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consent renewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consent withdrawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PIN changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PIN reset by an operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovery codes issued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something that you held was revoked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authenticator app added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Security key added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dispute opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dispute reviewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voice: {outcome}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PIN: {outcome}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asked to try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sent to the PIN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 try left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} tries left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait {count} minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait {count} s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>January February March April May June July August September October November December</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{day} {month} {year}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
