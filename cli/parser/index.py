"""The commands of every game, under the headings of `--help`. A module is imported only to run or show its own."""

from campaign.language.i18n import N_
from cli.parser.listed import Listed

SHARED: dict[str, tuple[Listed, ...]] = {
    N_("Beginning"): (
        Listed("demo", "démo", "cli.commands.campaigns:demo", N_("Play a short campaign into a new file.")),
        Listed("new", "nouvelle", "cli.commands.campaigns:new", N_("Begin a campaign, in a new file.")),
        Listed(
            "calendar",
            "calendrier",
            "cli.commands.campaigns:calendar",
            N_("Show the calendar, or change it. No event moves."),
        ),
    ),
    N_("Characters"): (
        Listed("add", "ajouter", "cli.commands.sheets:add", N_("Bring a character in, as they stand today.")),
        Listed("set", "fixer", "cli.commands.sheets:set_values", N_("Write any value on a sheet.")),
        Listed(
            "retire",
            "retirer",
            "cli.commands.sheets:retire",
            N_("Take someone out of play. Their history stays."),
        ),
        Listed(
            "return", "revenir", "cli.commands.sheets:come_back", N_("Bring back someone who has retired.")
        ),
        Listed("mark", "marquer", "cli.commands.sheets:mark", N_("Mark a skill for an experience check.")),
    ),
    N_("The table"): (
        Listed(
            "session start",
            "séance début",
            "cli.commands.table:session_start",
            N_("Begin a session of play."),
        ),
        Listed(
            "session end",
            "séance fin",
            "cli.commands.table:session_end",
            N_("Make the experience checks, and print the seal."),
        ),
        Listed("note", "noter", "cli.commands.table:note", N_("Write something down.")),
        Listed(
            "rule", "régler", "cli.commands.table:rule", N_("List the settings, or change some from now on.")
        ),
        Listed(
            "systems",
            "systèmes",
            "cli.commands.games:systems",
            N_("List the games, or print one that is a file."),
        ),
        Listed(
            "rules",
            "règles",
            "cli.commands.table:rules",
            N_("Look a rule up: its summary, its section and its origin."),
        ),
    ),
    N_("Homebrew"): (
        Listed(
            "homebrew",
            "maison",
            "cli.commands.homebrew:homebrew",
            N_("Show the table's own rules, or record a file of them."),
        ),
        Listed(
            "use",
            "utiliser",
            "cli.commands.homebrew:use",
            N_("Use one of the table's own actions, and pay its cost."),
        ),
        Listed(
            "draw",
            "tirer",
            "cli.commands.homebrew:draw",
            N_("Draw a row of one of the table's random tables."),
        ),
    ),
    N_("Rolls"): (
        Listed(
            "roll", "lancer", "cli.commands.roll:roll", N_("Roll any dice. It works without a campaign too.")
        ),
        Listed("check", "tester", "cli.commands.actions:check", N_("Make the system's test.")),
        Listed("contest", "opposer", "cli.commands.actions:contest", N_("Make an opposed test.")),
        Listed(
            "task",
            "tâche",
            "cli.commands.actions:task",
            N_("Carry out a long action, roll after roll, on the clock."),
        ),
    ),
    N_("Fights"): (
        Listed(
            "fight start",
            "combat début",
            "cli.commands.fights:start",
            N_("Begin a fight, and settle who acts first."),
        ),
        Listed("fight join", "combat renfort", "cli.commands.fights:join", N_("Bring more fighters in.")),
        Listed(
            "fight leave",
            "combat quitter",
            "cli.commands.fights:leave",
            N_("Take fighters out of the order."),
        ),
        Listed(
            "fight next",
            "combat suivant",
            "cli.commands.fights:next_turn",
            N_("Pass the turn. After the last, a round passes."),
        ),
        Listed("fight end", "combat fin", "cli.commands.fights:end", N_("End the fight.")),
        Listed("attack", "attaquer", "cli.commands.fights:attack", N_("Attack one target, or several.")),
    ),
    N_("Harm and care"): (
        Listed("hurt", "blesser", "cli.commands.health:hurt", N_("Record damage: a number, or dice.")),
        Listed("heal", "guérir", "cli.commands.health:heal", N_("Record healing: a number, or dice.")),
        Listed(
            "treat",
            "soigner",
            "cli.commands.health:treat",
            N_("Give first aid or medical care, with its roll."),
        ),
        Listed(
            "expose",
            "exposer",
            "cli.commands.health:expose",
            N_("Expose someone to a hazard: a fall, fire, poison…"),
        ),
        Listed(
            "effect",
            "effet",
            "cli.commands.health:effect",
            N_("Put a condition on someone, the system's or your own."),
        ),
        Listed("end", "finir", "cli.commands.health:end", N_("End a condition, a hazard or a reminder.")),
    ),
    N_("Points and supplies"): (
        Listed(
            "spend",
            "dépenser",
            "cli.commands.points:spend",
            N_("Spend points, money or items; with --on, after a roll."),
        ),
        Listed(
            "award", "accorder", "cli.commands.points:award", N_("Give points, experience, money or items.")
        ),
        Listed(
            "give",
            "donner",
            "cli.commands.things:give",
            N_("Move points, money or things from one to another, or loot a body."),
        ),
        Listed("drop", "lâcher", "cli.commands.things:drop", N_("Leave something on the ground.")),
        Listed(
            "equip", "équiper", "cli.commands.things:equip", N_("Take a weapon in hand, or put armour on.")
        ),
        Listed(
            "eat", "manger", "cli.commands.points:eat", N_("Have a meal: the count of hunger starts again.")
        ),
        Listed(
            "drink",
            "boire",
            "cli.commands.points:drink",
            N_("Have a drink: the count of thirst starts again."),
        ),
        Listed(
            "supply", "réserve", "cli.commands.points:supply", N_("Stock a shared supply, in person-days.")
        ),
    ),
    N_("Time"): (
        Listed(
            "advance",
            "avancer",
            "cli.commands.time:advance",
            N_("Pass game time, and play out all that falls due."),
        ),
        Listed("sleep", "dormir", "cli.commands.time:sleep", N_("Sleep for a night, starting now.")),
        Listed("schedule", "rappel", "cli.commands.time:schedule", N_("Set a reminder on the game's clock.")),
    ),
    N_("A party that splits"): (
        Listed(
            "split",
            "séparer",
            "cli.commands.groups:split",
            N_("Give some of the party a clock of their own."),
        ),
        Listed(
            "switch",
            "suivre",
            "cli.commands.groups:switch",
            N_("Follow another group, from where it was left."),
        ),
        Listed(
            "rejoin",
            "rejoindre",
            "cli.commands.groups:rejoin",
            N_("Bring two groups together, on one clock."),
        ),
    ),
    N_("Downtime"): (
        Listed(
            "rest",
            "reposer",
            "cli.commands.agenda:rest",
            N_("Rest all day: for a time, until healed, or until told otherwise."),
        ),
        Listed("study", "étudier", "cli.commands.agenda:study", N_("Study skills, alone or with a teacher.")),
        Listed(
            "tend",
            "veiller",
            "cli.commands.agenda:tend",
            N_("Look after someone, by default until they are healed."),
        ),
        Listed("work", "travailler", "cli.commands.agenda:work", N_("Work for a wage.")),
        Listed("travel", "voyager", "cli.commands.agenda:travel", N_("Travel for a time.")),
        Listed(
            "project",
            "projet",
            "cli.commands.agenda:project",
            N_("Work on a named project, which keeps its progress."),
        ),
        Listed("plan", "agenda", "cli.commands.agenda:plan", N_("Show the agendas, or clear them.")),
    ),
    N_("Chances"): (
        Listed(
            "odds",
            "chances",
            "cli.commands.odds:odds",
            N_("The exact chances of a test, an opposed test or any roll."),
        ),
        Listed(
            "forecast",
            "prévoir",
            "cli.commands.forecast:forecast",
            N_("Try a span of time many times over, and record nothing."),
        ),
        Listed(
            "stats",
            "stats",
            "cli.commands.stats:stats",
            N_("Each player's dice against fair ones, and the record by session."),
        ),
    ),
    N_("Looking"): (
        Listed("status", "état", "cli.commands.reading:status", N_("The party on one screen.")),
        Listed(
            "log",
            "journal",
            "cli.commands.reading:log",
            N_("The entries of the story, the latest page first."),
        ),
        Listed(
            "why",
            "pourquoi",
            "cli.commands.reading:why",
            N_("Explain an entry, or the chain of events behind a value."),
        ),
        Listed(
            "diff", "comparer", "cli.commands.reading:diff", N_("How the sheets differ between two points.")
        ),
        Listed("sheet", "fiche", "cli.commands.documents:sheet", N_("A character's whole sheet.")),
        Listed("recap", "résumé", "cli.commands.documents:recap", N_("Tell a session, or a span of time.")),
    ),
    N_("Corrections"): (
        Listed(
            "undo",
            "annuler",
            "cli.commands.corrections:undo",
            N_("Take back the latest thing done, or any entry."),
        ),
        Listed("redo", "rétablir", "cli.commands.corrections:redo", N_("Bring back what was just undone.")),
        Listed(
            "amend",
            "corriger",
            "cli.commands.corrections:amend",
            N_("Replace an entry's command or dice, and decide again what follows."),
        ),
        Listed(
            "insert",
            "insérer",
            "cli.commands.corrections:insert",
            N_("Add a forgotten entry to the past, and decide again what follows."),
        ),
        Listed(
            "dispute", "contester", "cli.commands.corrections:dispute", N_("Record an objection to an entry.")
        ),
        Listed(
            "settle", "trancher", "cli.commands.corrections:settle", N_("Record the ruling on an objection.")
        ),
    ),
    N_("Proof and copies"): (
        Listed(
            "verify",
            "vérifier",
            "cli.commands.proof:verify_ledger",
            N_("Check the chain, the dice and the snapshots."),
        ),
        Listed(
            "export",
            "exporter",
            "cli.commands.copies:export",
            N_("Write the whole ledger as JSON Lines, or a table as CSV."),
        ),
        Listed(
            "import",
            "importer",
            "cli.commands.copies:import_ledger",
            N_("Make a new campaign file from an export, with the same seal."),
        ),
        Listed(
            "backup",
            "sauvegarder",
            "cli.commands.copies:backup",
            N_("Copy the campaign, safely even while it is being written."),
        ),
    ),
    N_("At the table"): (
        Listed(
            "run",
            "exécuter",
            "cli.commands.scripts:run",
            N_("Run a script, a command a line: all of it or nothing."),
        ),
        Listed(
            "play", "jouer", "cli.commands.play:play", N_("Keep the campaign open, and type its commands.")
        ),
        Listed(
            "completion",
            "complétion",
            "cli.commands.play:completion",
            N_("Print the script that makes Tab work in your own shell."),
        ),
        Listed(
            "serve",
            "servir",
            "cli.commands.serve:serve",
            N_("Serve two live pages: the GM's, and one for the players' phones."),
        ),
    ),
}
