project-title = Your work stays in this browser
project-lead = Your files, edits, settings, choices, tasks and answers are saved as you go, on this device only.
project-file = Project file
project-file-about = One file holds it all, with your files as you brought them, unmasked. Opening one adds its tasks and answers to those here. Any work that it replaces is kept under Earlier work.
project-save = Save a project file
project-open = Open a project file
project-restored = The project is restored.
work-unsaved = Your work is not being saved in this browser.
erase = Delete everything
erase-about = This removes all that Entrain has stored in this browser, in every tab: work, answers, a judge’s scores and downloaded models. It cannot be undone.
erase-yes = Yes, delete it all
erase-no = No, keep it
project-with-earlier = Include the earlier work ({ $count })
message-files-left-out =
    { $count ->
        [one] The project is saved without one source or model file, which was too large or is not in this browser.
       *[other] The project is saved without { $count } source or model files, which were too large or are not in this browser.
    }
undo = Undo
undo-replaced = “{ $name }” was replaced. It is kept under Project.
undo-dismiss = Dismiss
earlier-title = Earlier work
earlier-about = Work that you replaced, and other tabs’ work. It stays until you delete it.
earlier-none = None yet. Work that you replace, and other tabs’ work, will be listed here.
earlier-open = Open
earlier-open-copy = Open a copy
earlier-in-other-tab = open in another tab
earlier-delete = Delete
earlier-delete-yes = Yes, delete it
area-corpus = Conversations
area-rerank = Reranking
area-select = Selection
area-task = Task being built
area-rate = Rating
area-agreement = Raters’ files
area-learn = Text typed in lessons
area-models = Own models
results-title = Kept results
results-about = Scores and studies are kept, up to 200 MB, so that a reload or a setting changed back computes nothing again. They hold the text that was scored.
results-forget = Delete the kept results
results-forgotten = Deleted.
