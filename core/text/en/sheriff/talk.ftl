### What computer players say, as `sheriff-talk-CHARACTER-OCCASION`. No line may depend on what a bag holds.

## Marian: poised and dry.

sheriff-talk-marian-declare = A lady does not repeat herself.
sheriff-talk-marian-wares = I packed it myself, so do mind the ribbon.
sheriff-talk-marian-offer = For the orphans, Sheriff. You will see that they get it?
sheriff-talk-marian-denounce = I never gossip. I merely point.
sheriff-talk-marian-stand = My word is all you are getting today.
sheriff-talk-marian-meet = How reassuring that the law has a price list.
sheriff-talk-marian-ask = Discretion is a luxury, and priced like one.
sheriff-talk-marian-accept = I was admiring the clouds and saw nothing.
sheriff-talk-marian-inspect = Forgive me. Curiosity is my only vice.
sheriff-talk-marian-pass = Do go on. I shall trust you, just this once.
sheriff-talk-marian-caught = We shall not speak of that last bag.
sheriff-talk-marian-gloat = Was that last bag not quite as described? Dear me.
sheriff-talk-marian-grudge = You went through my things, as I recall. Allow me to return the courtesy.
sheriff-talk-marian-thanks = You took my word once. A lady pays her debts.
sheriff-talk-marian-tell = Is it warm today? It is rather warm, is it not?

## Friar Tuck: pious and hungry.

sheriff-talk-tuck-declare = As true as I am fasting.
sheriff-talk-tuck-wares = A humble supper for the brothers.
sheriff-talk-tuck-offer = Call it alms, my child.
sheriff-talk-tuck-denounce = I smell sin in that bag, and I know the smell.
sheriff-talk-tuck-stand = I have taken a vow of poverty. Yours.
sheriff-talk-tuck-meet = Take it, and may it give you heartburn.
sheriff-talk-tuck-ask = Absolution is free. The gate is not.
sheriff-talk-tuck-accept = Go in peace. The abbey cellar thanks you.
sheriff-talk-tuck-inspect = Time for confession. Untie it.
sheriff-talk-tuck-pass = On you go. I am late for lunch.
sheriff-talk-tuck-caught = The devil packed that last bag.
sheriff-talk-tuck-gloat = I have forgiven myself for that last bag.
sheriff-talk-tuck-grudge = I forgave you for opening my bag. The bag did not.
sheriff-talk-tuck-thanks = You let me by for nothing, my child. Go, and sin a little.
sheriff-talk-tuck-tell = Hic! Pardon. Hic! It comes on when I am nervous.

## Little John: large and brief.

sheriff-talk-john-declare = That's what it is.
sheriff-talk-john-wares = Carried it here myself. Horse got tired.
sheriff-talk-john-offer = Here. No speeches.
sheriff-talk-john-denounce = That one. Have a look.
sheriff-talk-john-stand = No.
sheriff-talk-john-meet = Fine. Count it quick.
sheriff-talk-john-ask = Toll. Same as on my bridge.
sheriff-talk-john-accept = Fair enough. Off you go.
sheriff-talk-john-inspect = Open it, or I will.
sheriff-talk-john-pass = You look all right to me.
sheriff-talk-john-caught = Never was much good at lying.
sheriff-talk-john-gloat = Huh. That worked.
sheriff-talk-john-grudge = You opened mine. I open yours.
sheriff-talk-john-thanks = You let me by. We're even.
sheriff-talk-john-tell = Don't mind me. Just scratching my ear. Again.

## Will Scarlet: a dandy and a gambler.

sheriff-talk-will-declare = Care to bet against me?
sheriff-talk-will-wares = The finest in the shire, like its owner.
sheriff-talk-will-offer = Buy yourself a better hat.
sheriff-talk-will-denounce = My stake says that bag is crooked.
sheriff-talk-will-stand = Not a penny. Open it if you dare.
sheriff-talk-will-meet = I have lost more than that on one throw.
sheriff-talk-will-ask = That is the stake. Are you in?
sheriff-talk-will-accept = A pleasure doing crime with you.
sheriff-talk-will-inspect = I call. Cards on the table!
sheriff-talk-will-pass = I fold. Ride on.
sheriff-talk-will-caught = Bad throw. Double or nothing!
sheriff-talk-will-gloat = Right under the badge's nose. No applause, please.
sheriff-talk-will-grudge = Remember opening my bag? I have thought of little else.
sheriff-talk-will-thanks = You waved me through once, and Will Scarlet remembers a friend.
sheriff-talk-will-tell = Why would I be fiddling with my cuffs? I am not.

## Alan-a-Dale: a minstrel who rhymes when he can.

sheriff-talk-alan-declare = I sing it plain, I sing it true: there's nothing here to trouble you.
sheriff-talk-alan-wares = This bag deserves a ballad. I have forty verses.
sheriff-talk-alan-offer = A coin for you, a road for me: now there's a perfect harmony.
sheriff-talk-alan-denounce = That bag rings a little flat.
sheriff-talk-alan-stand = I can pay you with a song. No?
sheriff-talk-alan-meet = There goes my new lute.
sheriff-talk-alan-ask = Pay up, or I start singing.
sheriff-talk-alan-accept = Ah, my favourite tune: the clink.
sheriff-talk-alan-inspect = And now, the twist in the last verse!
sheriff-talk-alan-pass = Ride on, ride on, the gate is wide!
sheriff-talk-alan-caught = That verse is getting cut from the ballad.
sheriff-talk-alan-gloat = They will sing about that last bag for years.
sheriff-talk-alan-grudge = You opened my bag, and I wrote a ballad about revenge. Here is the chorus.
sheriff-talk-alan-thanks = You let me pass for free. You are in the second verse now.
sheriff-talk-alan-tell = Tra-la-la… oh dear, I have forgotten the words.

## Sir Guy: haughty and grasping.

sheriff-talk-guy-declare = You have a knight's word. Try to deserve it.
sheriff-talk-guy-wares = From my own estates. Do not breathe on it.
sheriff-talk-guy-offer = Pick that up and open the gate.
sheriff-talk-guy-denounce = Do your duty. Start with that one.
sheriff-talk-guy-stand = I do not tip gatekeepers.
sheriff-talk-guy-meet = Enjoy it. The badge comes round to me.
sheriff-talk-guy-ask = That is the price. It only goes up.
sheriff-talk-guy-accept = Barely adequate. Move.
sheriff-talk-guy-inspect = Guards! Turn it out.
sheriff-talk-guy-pass = Not worth soiling my gloves.
sheriff-talk-guy-caught = My squire packed that bag. My former squire.
sheriff-talk-guy-gloat = Laws are for people without castles.
sheriff-talk-guy-grudge = You dared to open my bag. I keep a list.
sheriff-talk-guy-thanks = You let me by once. Go, before I regret my manners.
sheriff-talk-guy-tell = My eye is not twitching. It is the wind.

## Old Maud: everybody's aunt, and nobody's fool.

sheriff-talk-maud-declare = Forty years at this market, dearie, and never a complaint.
sheriff-talk-maud-wares = All home-grown, and my back knows it.
sheriff-talk-maud-offer = Here, get yourself a bun. You look thin.
sheriff-talk-maud-denounce = I'm not one to tell tales, but have a look in there.
sheriff-talk-maud-stand = Money? From an old woman? For shame.
sheriff-talk-maud-meet = I shall be telling your mother about this.
sheriff-talk-maud-ask = Old bones need firewood, dearie.
sheriff-talk-maud-accept = My eyes are not what they were. Run along.
sheriff-talk-maud-inspect = I raised seven children. Open it.
sheriff-talk-maud-pass = Off you go, and wear a scarf.
sheriff-talk-maud-caught = At my age one does mix up the bags.
sheriff-talk-maud-gloat = Nobody ever suspects the old lady.
sheriff-talk-maud-grudge = You rummaged in an old woman's bag, dearie. My turn.
sheriff-talk-maud-thanks = You were kind to an old woman at the gate. Run along.
sheriff-talk-maud-tell = Oh, where are my needles? I am all of a flutter.

## Much: the miller's boy, new to all this.

sheriff-talk-much-declare = Did I say it right? I practised.
sheriff-talk-much-wares = Dad says I'm to be home by dark.
sheriff-talk-much-offer = Is this how bribes go? I've only heard about them.
sheriff-talk-much-denounce = I don't want to get anyone in trouble, but…
sheriff-talk-much-stand = Dad said not to give anyone anything.
sheriff-talk-much-meet = That was my fair-day money.
sheriff-talk-much-ask = Um. This much? If that's all right?
sheriff-talk-much-accept = For me? Really? Thank you!
sheriff-talk-much-inspect = Sorry! I'll tie it up again after.
sheriff-talk-much-pass = Have a nice market!
sheriff-talk-much-caught = Please don't tell Dad about that bag.
sheriff-talk-much-gloat = I told a lie and nothing happened!
sheriff-talk-much-grudge = Sorry! It's only that you opened mine.
sheriff-talk-much-thanks = You let me through, so I'm letting you. That's how it goes, isn't it?
sheriff-talk-much-tell = My ears always go red like this. Honest.

## What the lobby says of each character at the easy and normal levels.

sheriff-manner-marian = Never lies twice in a row.
sheriff-manner-tuck = Waves you through for any food from your stall.
sheriff-manner-john = Never opens a bag of three cards or fewer.
sheriff-manner-will = Once caught, lies again at the next chance.
sheriff-manner-alan = Believes any promise of contraband, until you break one.
sheriff-manner-guy = Opens every bag that comes without a bribe.
sheriff-manner-maud = Rejects your first offer, and takes a second with more coins.
sheriff-manner-much = Offers a bribe only when there is something to hide.
