menu-learn = Learn
view-learn = Entrainment
view-learn-style = Style
view-learn-topic = Style or topic?
view-learn-wmd = Moving words
view-learn-bertscore = Matching tokens
view-learn-chance = Chance
view-learn-parrot = The parrot
learn-exercise = Try it.
learn-formula = The formula
learn-source = Source:
learn-finish = Score a conversation of your own
learn-talk = Conversation
learn-partner = The partner says
learn-reply = Reply
learn-first = First reply
learn-second = Second reply
learn-closer = closer
learn-start-again = Start this lesson again
learn-ready-made = Or pick one:
learn-replies = Replies, one a line
learn-words = Words, with spaces between
learn-first-half = { $measure }, first half
learn-second-half = { $measure }, second half
learn-no-words = Each box needs a short sentence with a word that the model knows.
learn-left-out = Not on the map, being unknown or too many: { $words }
learn-to-first = Cosine with the first word
learn-closest = Closest: “{ $reply }”
learn-target = Target: the distance expected of a person here
learn-chosen = Rerank’s choice: “{ $reply }”
learn-least-bad = All look poor. The least bad: “{ $reply }”
learn-distance-column = Distance
learn-gap = From the target
map-style = By style
map-meaning = By meaning
map-both = By the whole vector
learn-title = People who talk together come to talk alike
learn-lead = They borrow each other’s words, tone and turns of phrase, mostly without noticing. This is entrainment. One way to measure it is to score each turn against what the partner has just said: the higher, the closer its wording.
learn-try = The second half scores higher than the first. Edit the shop’s first reply so that it borrows the customer’s words, and watch the first half catch up.
learn-symbols = t is a turn, and P₂(t) the partner’s last two turns before it. LID, the local interpersonal distance, is the distance to the nearer of them, and the score turns it round so that higher is closer. The lesson “Moving words” explains WMD.
learn-style-title = Style is how you say it
learn-style-lead = “Yes” or “yeah”, “cannot” or “cant”, a full stop or “lol”: wherever there are several ways to say a thing, the choice is a mark of style. The marks place a sentence on five scales, and two people talk alike when they make the same choices.
learn-style-try = Keep the meaning of the reply, and loosen it step by step. Its dots move toward the partner’s, and the score rises.
learn-style-partner = hey, u coming to the game tonight? lol
learn-style-reply = I am afraid that I will be unable to attend.
learn-style-tries =
    I am afraid that I will be unable to attend.
    Sorry, I can’t make it.
    nah cant make it, soz haha
learn-style-score = How alike in style, out of 100
learn-style-symbols = k runs over the scales, and over habits such as “yes” or “yeah”. Two texts agree where they depart from the usual in the same way, and have a gap where they choose differently. The weights b, u and v were fitted on people’s chats, and σ brings the sum between 0 and 1. Counting marks along a few scales is the source’s idea; the marks and the score are Entrain’s own.
learn-topic-title = The same topic is not the same style
learn-topic-lead = People who talk about pizza both say “pizza”, however stiff or loose they are. So a measure that compares words follows the topic, and can call a cold reply close. Below, the first reply keeps the topic and changes the style, and the second does the reverse.
learn-topic-try = Style chooses the second reply, and the other two choose the first. Put the partner’s topic into the second reply, and all three agree.
learn-topic-partner = omg the pizza at that new place is sooo good lol
learn-topic-first = The pizza at that new restaurant is indeed very good.
learn-topic-second = haha yep gotta run, my bus just left!!
learn-topic-tries =
    haha yep gotta run, my bus just left!!
    haha yep the pizza at that place is sooo good
learn-topic-symbols = This is Vocabulary. u is the mean of the vectors of the reply’s words, and v that of the partner’s. The source calls them style vectors, but they are learned from which words come together, and words come together by topic too.
learn-maps = Look inside the word vectors
learn-maps-lead = Each word is a list of numbers in two halves. One is learned from the words right beside it, and is meant to hold its meaning. The other is learned from the whole utterance, and is meant to hold its style, though topic gets in too. The figures compare the first two words. A map keeps only two directions, so trust the figures over the picture.
learn-maps-words = yeah yes lol haha gonna dude regards certainly appreciate purchase buy
learn-wmd-title = How far must the words travel?
learn-wmd-lead = Think of a sentence as a pile of sand, shared equally among its words. Word Mover’s Distance is the least work that moves one pile onto the other. The same word costs nothing, a similar word a little, and an unrelated word a lot.
learn-wmd-try = Change “enjoy” to “love”, and the distance falls. Change it to “repair”, and it rises. Shuffle the words, and it stays: WMD does not notice their order.
learn-wmd-tries =
    I love that old film
    I repair that old film
    film old that enjoy I
learn-wmd-score = Distance (WMD): 0 is the same words
learn-wmd-partner = I love this old movie
learn-wmd-reply = I enjoy that old film
learn-wmd-symbols = xᵢ and yⱼ are the two sentences’ word vectors, scaled to length 1, and aᵢ and bⱼ each word’s share of its sentence. Tᵢⱼ is how much moves from word i to word j.
learn-bertscore-title = Every token picks its best partner
learn-bertscore-lead = BERT cuts a sentence into tokens and reads each in its context, so the same word can get different vectors. Each token then takes its most similar token in the other sentence. The outlined cells are those choices, and the score is their average.
learn-bertscore-try = Cut the reply down to “the bank”: all of it is in the partner’s sentence, so precision is above recall. Then write “we sat on the river bank”: the cell where “bank” meets “bank” grows paler.
learn-bertscore-tries =
    the bank
    we sat on the river bank
learn-bertscore-partner = the bank is closed today
learn-bertscore-reply = my bank is not open
learn-bertscore-symbols = xᵢ are the reply’s tokens and yⱼ the partner’s. Precision P asks how much of the reply is found in the partner’s sentence, and recall R the reverse.
learn-chance-title = A high score can be only chance
learn-chance-lead = Any two people share “the” and “you”, so unrelated turns never score 0. To see what a score is worth, shuffle the partner’s turns many times and score again. The band is what those shuffles give: only a line above it shows that a turn follows the one just before.
learn-chance-try = These two never adapt, yet their scores are far from 0. Make one of them repeat the other’s words, turn after turn, and their line rises above the band; or load the parrot.
learn-chance-symbols = m is the number of shuffles, and b the number of them that score at least as close as the real order. A small p says that chance would seldom do as well.
learn-parrot-title = The closest reply is a parrot
learn-parrot-lead = Repeating the partner gives a distance of 0, the best score there is, and a useless reply. People keep some distance, and a small network trained on their chats predicts how much. But a reply about something else keeps its distance too. So Rerank also asks whether a reply is on topic, adds something and matches the partner’s style.
learn-parrot-try = Reword the parrot, and see whether it is still caught. Then write a reply that lands on the target and makes no sense, and one that beats Rerank’s choice.
learn-parrot-symbols = LIDᵢ is the distance from reply i to the partner’s recent turns, and dᵢ is how far that is from the target. The paper takes the smallest dᵢ among the replies that a generator finds likely, and so leaves sense to the generator.
device-title = Measure this device
device-lead = Runs one batch through BERT on the CPU and on WebGPU, and compares their speed and their numbers. Nothing is sent: copy the result if you want to tell us.
device-again = Measure again
device-speed = { $backend }: { $speed } tokens a second; the first batch took { $first } ms
device-agreement = Largest difference between the two: { $gap }
