# A project's own templates/plain/theme.yaml can set constants, fonts, styles and icons for every plain template.
let: {}
