document.body.append(Object.assign(document.createElement("script"), { textContent: new TextDecoder().decode(unsqueeze(packedIn("script"))) }));
