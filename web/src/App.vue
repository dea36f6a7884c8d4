<script setup lang="ts">
import { ref, watch } from 'vue'
import AppBanners from './components/AppBanners.vue'
import AppIcon from './components/AppIcon.vue'
import CopyButton from './components/CopyButton.vue'
import LoadingPane from './components/LoadingPane.vue'
import OptionsMenu from './components/OptionsMenu.vue'
import RecentMenu from './components/RecentMenu.vue'
import ViewTabs from './components/ViewTabs.vue'
import TemplatePane from './editor/TemplatePane.vue'
import PreviewView from './preview/PreviewView.vue'
import LiveRaceView from './race/LiveRaceView.vue'
import RaceView from './race/RaceView.vue'
import AstPane from './stages/AstPane.vue'
import CodePane from './stages/CodePane.vue'
import MarksPane from './stages/MarksPane.vue'
import StylesPane from './stages/StylesPane.vue'
import { fileOf, isJsonFile, openFile } from './state/files'
import { makeLink } from './state/persistence'
import { language, switchLanguage, switchTheme, t, theme } from './state/preferences'
import { failure, isCompiling, report, reportedOpening } from './state/report'
import { carrySelection, release } from './state/selection'
import StepsView from './steps/StepsView.vue'

const view = ref('stages')
watch(view, carrySelection)

/** A dropped or pasted file opens, unless it is for the data pane. CodeMirror would insert it. */
function takeFile(event: DragEvent | ClipboardEvent): void {
  const file = fileOf(event)
  if (!file || (isJsonFile(file) && (event.target as Element).closest('.data'))) return
  event.preventDefault()
  event.stopPropagation()
  openFile(file)
}

function allowFileDrop(event: DragEvent): void {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
}
</script>

<template>
  <div
    class="app"
    @dragover="allowFileDrop"
    @drop.capture="takeFile"
    @paste.capture="takeFile"
    @keydown.esc="release"
  >
    <header>
      <h1>
        <img src="/icon.svg" alt="" width="24" height="24" /><span class="name"
          >vue-template-wasm</span
        >
        <span class="muted wide-only">{{ t.playground }}</span>
      </h1>
      <ViewTabs v-model="view" class="views" />
      <div class="actions">
        <RecentMenu />
        <OptionsMenu />
        <button class="quiet" :lang="language === 'en' ? 'zh-Hans' : 'en'" @click="switchLanguage">
          {{ t.otherLanguage }}
        </button>
        <button
          class="quiet"
          :aria-label="t.switchTheme[theme]"
          :title="t.switchTheme[theme]"
          @click="switchTheme"
        >
          <AppIcon :name="theme" />
        </button>
        <CopyButton
          class="primary"
          icon="link"
          :label="t.share"
          :done-label="t.linkCopied"
          :text="makeLink"
          refusal="longLink"
        />
      </div>
    </header>
    <main>
      <AppBanners />
      <div
        id="view"
        :class="[view, { styled: report?.scopedCss }]"
        role="tabpanel"
        tabindex="-1"
        :aria-labelledby="`tab-${view}`"
        :data-compiling="isCompiling"
      >
        <TemplatePane v-show="view !== 'live'" class="template" />
        <LiveRaceView v-if="view === 'live'" />
        <template v-else-if="report">
          <template v-if="view === 'stages'">
            <AstPane :key="`ast-${reportedOpening}`" :report="report" />
            <MarksPane :key="`marks-${reportedOpening}`" :report="report" />
            <CodePane :key="`code-${reportedOpening}`" :report="report" />
            <StylesPane
              v-if="report.scopedCss"
              :key="`css-${reportedOpening}`"
              :css="report.scopedCss"
            />
          </template>
          <StepsView v-else-if="view === 'steps'" :key="reportedOpening" :report="report" />
          <PreviewView v-else-if="view === 'preview'" :key="reportedOpening" :report="report" />
          <RaceView v-else :report="report" />
        </template>
        <LoadingPane v-else-if="!failure" />
      </div>
    </main>
  </div>
</template>

<style scoped>
.app,
main {
  display: flex;
  flex-direction: column;
}
.app {
  height: 100dvh;
  min-height: 560px;
}
header {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(max-content, 1fr);
  align-items: center;
  gap: 0 16px;
  padding: 0 12px 0 16px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
h1 {
  display: flex;
  align-items: center;
  gap: 8px;
  height: 50px;
  margin: 0;
  font-size: 15px;
  font-weight: 650;
  letter-spacing: -0.01em;
  white-space: nowrap;
}
.name {
  overflow: hidden;
  text-overflow: ellipsis;
}
h1 .muted {
  font-weight: 400;
}
.actions {
  display: flex;
  justify-content: end;
  gap: 4px;
}
main {
  flex: 1;
  min-height: 0;
  padding: 10px;
}
#view {
  outline: none;
  display: grid;
  flex: 1;
  grid-template: repeat(2, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
  gap: 10px;
  min-height: 0;
}
#view.stages {
  grid-template-rows: minmax(0, 1fr) minmax(0, 1.1fr);
}
/* Two panes above, and three below. */
@media (min-width: 901px) {
  #view.stages.styled {
    grid-template-columns: 3fr 2fr 2fr 3fr;
  }
  #view.stages.styled > :nth-child(-n + 2),
  #view.stages.styled > :nth-child(4) {
    grid-column: span 2;
  }
}
#view.steps,
#view.race {
  grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
}
#view.preview {
  grid-template-rows: minmax(0, 1fr) minmax(0, 1fr);
}

@media (max-width: 1180px) {
  h1 .muted {
    display: none;
  }
}

@media (max-width: 900px) {
  .app {
    height: auto;
  }
  header {
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0;
    padding: 0 8px 0 12px;
  }
  .views {
    grid-area: 2 / 1 / 3 / 3;
  }
  .actions {
    gap: 0;
  }
  .actions ::v-deep .quiet:not([popover] *) {
    padding: 0 6px;
  }
  .actions > .primary {
    margin-left: 4px;
  }
  #view[class] {
    grid-template: none / minmax(0, 1fr);
  }
  #view ::v-deep .pane {
    height: var(--phone-height, 380px);
  }
  /* Its caption and its findings add to its height, and take nothing from the editor. */
  #view > .template {
    --phone-height: auto;
  }
  .template ::v-deep .editor {
    flex: none;
    height: 190px;
  }
  .stages > .template ::v-deep .editor {
    height: 280px;
  }
}

@media (max-width: 420px) {
  h1 {
    gap: 6px;
    font-size: 13px;
  }
}
</style>
