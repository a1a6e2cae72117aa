// The entry module. Its bundle runs in the top frame, before the app's first script.
// Importing a module only reads the settings and captures natives. Every patch is applied below, in this order.
import { installBlobUrlRegistry } from './content/files.ts'
import { installListenerTracking } from './controls/plainControls.ts'
import { installProbes } from './core/probes.ts'
import { settings } from './core/settings.ts'
import { installClipboard } from './effects/clipboard.ts'
import { installDialogs } from './effects/dialogs.ts'
import { installErrorCapture } from './effects/errors.ts'
import { installFormCapture } from './effects/forms.ts'
import { installLinkCapture } from './effects/links.ts'
import { installNavigationCapture } from './effects/navigation.ts'
import { installParentMessageCapture } from './effects/parentWindow.ts'
import { installStorage } from './effects/storage.ts'
import { installFetch } from './network/fetch.ts'
import { installSockets } from './network/sockets.ts'
import { installTriggerTracking } from './network/triggers.ts'
import { installXmlHttpRequest } from './network/xhr.ts'
import { suppressNativeAnimationEvents } from './scheduling/animations.ts'
import { installAsyncApiTracking } from './scheduling/asyncApis.ts'
import { installClock } from './scheduling/clock.ts'
import { installMessageChannel } from './scheduling/messageChannel.ts'
import { installMutationTracking } from './scheduling/mutations.ts'
import { installDeferredObservers } from './scheduling/observers.ts'
import { installRandom } from './scheduling/random.ts'
import { installScrollTracking } from './scheduling/scrolling.ts'
import { recordDemonstration } from './step/demonstration.ts'
import { installDriverApi } from './step/driverApi.ts'
import { installRuleStyles } from './widgets/rules.ts'

installProbes()

installClock()
installRandom()
suppressNativeAnimationEvents()
installMessageChannel()
installMutationTracking()
installAsyncApiTracking()
installScrollTracking()
installDeferredObservers()

installBlobUrlRegistry()
installFetch()
installSockets()
installXmlHttpRequest()

installClipboard()
installLinkCapture()
installDialogs()
installFormCapture()
installNavigationCapture()
installParentMessageCapture()
installErrorCapture()
installStorage()
// Wraps the clock's `setTimeout`, so it must follow `installClock`.
installTriggerTracking()

installRuleStyles()
if (settings.clickable) installListenerTracking()
installDriverApi()
if (settings.person) addEventListener('DOMContentLoaded', recordDemonstration)
