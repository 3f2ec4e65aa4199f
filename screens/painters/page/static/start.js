// In old JavaScript on purpose: a browser that cannot run the rest must still be able to say so.
(function () {
  var TOO_OLD = "This browser is too old for Banker, which needs Safari 16.4 or Chrome 112, or later.";
  var SLOW = "Banker is slow to open. The connection may be poor, or the device short of memory. Wait, or close other tabs and apps and try again.";
  var PATIENCE_SECONDS = 30;
  var status = document.getElementById("status");
  var words = status.children[0], progress = status.children[1], button = status.children[2];
  var OPENING = words.textContent;

  function opening() {
    return !status.hidden && (words.textContent === OPENING || !progress.hidden);
  }

  function say(text) {
    words.textContent = text;
    progress.hidden = true;
    button.hidden = text === TOO_OLD;
    button.textContent = "Try again";
    button.onclick = function () {
      location.reload();
    };
  }

  function failed(error) {
    if (opening()) say(error instanceof SyntaxError ? TOO_OLD : "Banker could not start. The browser said: " + error);
  }

  addEventListener("error", function (event) {
    failed(event.error || event.message);
  });
  addEventListener("unhandledrejection", function (event) {
    failed(event.reason);
  });
  if (!window.HTMLDialogElement || !window.ResizeObserver) return say(TOO_OLD);

  // Some failures are silent, such as a worker that is ended for its memory.
  var seconds = 0, done;
  var watch = setInterval(function () {
    seconds = opening() && progress.value === done ? seconds + 1 : 0;
    done = progress.value;
    if (seconds >= PATIENCE_SECONDS) say(SLOW);
    if (status.hidden) clearInterval(watch);
  }, 1000);

  var script = document.createElement("script");
  script.type = "module";
  script.src = "pages/banker.js";
  script.onerror = function () {
    say("Banker could not be downloaded. Check the connection.");
  };
  document.body.appendChild(script);
})();
