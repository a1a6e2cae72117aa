window.unwanted = true
