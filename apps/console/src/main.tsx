document.title = "PTC";
