gallery($("gallery"), JSON.parse($("data").textContent))();
