#include "app/render/theme.h"
#include "core/io/files.h"
#include "core/io/read_model.h"
#include "tests/gui/window_driver.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QDockWidget>
#include <QRandomGenerator>

namespace ampscope {

/// Opening files, and the settings that recolour them.
class WindowTest : public QObject {
    Q_OBJECT

    static std::vector<QRectF> boxesOf(WindowDriver& driver) {
        std::vector<QRectF> rects;
        for (const PlacedBox& box : driver.shown().picture->scene->boxes)
            rects.push_back(driver.window.canvas().camera().toPixels().mapRect(box.rect));
        return rects;
    }

    const QString chain_ = examplePath("chain");
    Scratch scratch_;

private Q_SLOTS:
    void simulatingAGpuRecoloursTheChain() {
        Settings settings;
        settings.gpus.emplace();
        WindowDriver driver(settings);
        driver.click("example-chain");
        VERIFY_CONTAINS(driver.text("headline"), "Nothing is converted");
        VERIFY_CONTAINS(driver.text("detail"), "no GPU");
        QCOMPARE(driver.fillOf("allow1"), theme::fill(OpList::Allow, false));
        QVERIFY(driver.shown().picture->pills.empty());
        const auto boxes = boxesOf(driver);

        driver.click("simulateGpu");
        QCOMPARE(convertedNodes(*driver.shown().inspection), QStringList({"allow1", "clr2", "clr3"}));
        QCOMPARE(driver.text("headline"), "3 of 11 float ops in float16 · 2 casts");
        QCOMPARE(driver.fillOf("allow1"), QColor("#009E73"));
        QCOMPARE(driver.fillOf("clr2"), QColor("#56B4E9"));
        QCOMPARE(driver.fillOf("clr1"), theme::fill(OpList::Clear, false));
        QCOMPARE(driver.shown().picture->pills.size(), 2U);
        QCOMPARE(boxesOf(driver), boxes);
        VERIFY_CONTAINS(driver.text("devices"), "(mixed_float16): WARNING");
        VERIFY_CONTAINS(driver.text("devices"), "Simulated NVIDIA GPU");

        driver.drop(AMPSCOPE_SOURCE_DIR "/tests/data/parity/chain-on-cpu.pb");
        QVERIFY(driver.find<QCheckBox>("simulateGpu").isChecked());
        QVERIFY(convertedNodes(*driver.shown().inspection).isEmpty());
        VERIFY_CONTAINS(driver.text("detail"), "pins its allow ops to another device");
    }

    void bannerOffersTheCure() {
        WindowDriver driver(onCpu());
        driver.open(chain_);
        driver.click("cure");
        QVERIFY(driver.find<QCheckBox>("simulateGpu").isChecked());
        QVERIFY(driver.find<QPushButton>("cure").isHidden());
        driver.choose("machine", "GTX 1080");
        VERIFY_CONTAINS(driver.text("detail"), "simulation never replaces a real GPU");
        driver.click("cure");
        VERIFY_CONTAINS(driver.text("devices"), "(mixed_float16): OK");
        VERIFY_CONTAINS(driver.text("devices"), "Compute capability 8.0");
    }

    void modeChooserRecolours() {
        WindowDriver driver(onCpu());
        driver.open(chain_);
        driver.choose("mode", "bfloat16");
        VERIFY_CONTAINS(driver.text("headline"), "in bfloat16");
        QCOMPARE(driver.shown().picture->pills.at(0).text, "→ bf16");
    }

    void settingThatFailsIsTakenBack() {
        WindowDriver driver;
        driver.open(chain_);
        driver.choose("mode", "float16-cpu");
        VERIFY_CONTAINS(driver.window.messages().error(), "has no float16-cpu mode");
        QCOMPARE(driver.find<QComboBox>("mode").currentText(), "float16");
        QCOMPARE(driver.window.document().undoStack().count(), 0);
    }

    void badFileLeavesTheOpenOne_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << scratch_.path("missing.pb") << "no such file";
        QTest::newRow("empty") << scratch_.write("empty.pb", {}) << "it is empty";
        QTest::newRow("cut short") << scratch_.write("cut.pb", readWholeFile(chain_).first(500)) << "cut short";
        QTest::newRow("not a graph") << scratch_.write("<b>letter.pb", "Dear reader") << "not a TensorFlow graph";
    }

    void badFileLeavesTheOpenOne() {
        QFETCH(QString, path);
        QFETCH(QString, cause);
        WindowDriver driver;
        driver.drop(chain_);
        driver.drop(path);
        VERIFY_CONTAINS(driver.window.messages().error(), path);
        VERIFY_CONTAINS(driver.window.messages().error(), cause);
        QCOMPARE(driver.find<QLabel>("message").textFormat(), Qt::PlainText);
        QCOMPARE(driver.fillOf("allow1"), theme::hue(OpList::Allow));
        VERIFY_CONTAINS(driver.window.windowTitle(), "chain.pb");
    }

    void picksSignatureOutputsAndAsIs() {
        WindowDriver driver;
        driver.open(scratch_.write("model/saved_model.pbtxt", savedModelText()));
        driver.clickOn("first");
        driver.showTab("modelTabs", 2);
        driver.choose("signature", "hidden");
        QCOMPARE(convertedNodes(*driver.shown().inspection), QStringList{"first"});
        QCOMPARE(driver.selectedNode(), "first");
        QVERIFY(!driver.shown().inspection->graph().find("second"));
        driver.click("asIs");
        QVERIFY(driver.shown().inspection->graph().find("second"));

        auto& outputs = driver.find<QLineEdit>("outputs");
        outputs.setText("first, y");
        QTest::keyClick(&outputs, Qt::Key_Return);
        driver.settle();
        QCOMPARE(convertedNodes(*driver.shown().inspection), QStringList({"hidden", "second"}));
    }

    void exportsThroughTheDialogs() {
        WindowDriver driver;
        driver.open(chain_);
        driver.triggerWithFile("export-json", scratch_.path("report"));
        VERIFY_CONTAINS(readWholeFile(scratch_.path("report.json")), "\"converted_ops\": 3");
        driver.triggerWithFile("export-svg", scratch_.path("whole.svg"));
        VERIFY_CONTAINS(readWholeFile(scratch_.path("whole.svg")), "clr5");
        driver.window.canvas().moveCamera([&](Camera& camera) {
            camera = {driver.window.canvas().rectOf(driver.item("deny1")).center(), 4, camera.viewport};
        });
        driver.triggerWithFile("export-view", scratch_.path("part.svg"));
        const QByteArray part = readWholeFile(scratch_.path("part.svg"));
        QVERIFY(part.contains("deny1") && !part.contains("clr5"));
        driver.triggerWithFile("export-graph", scratch_.path("mixed.pb"));
        QCOMPARE(readModel(scratch_.path("mixed.pb"))->graphs[0].graph->node_size(), 14);
        driver.triggerWithFile("saveHelper", scratch_.path("helper.py"));
        VERIFY_CONTAINS(readWholeFile(scratch_.path("helper.py")), "def save_train_step");
    }

    void offersToReloadAChangedFile() {
        WindowDriver driver;
        const QString path = scratch_.write("live/model.pb", readWholeFile(chain_));
        driver.open(path);
        writeFile(path, readWholeFile(examplePath("resnet")));
        QTRY_VERIFY_WITH_TIMEOUT(driver.find<QPushButton>("offer").isVisible(), 30'000);
        driver.click("offer");
        QVERIFY(driver.shown().inspection->graph().find("stem/conv/Conv2D"));
    }

    void remembersRecentFilesAndDocks() {
        const QString preferences = scratch_.path("preferences.ini");
        {
            WindowDriver first(onGpu(), preferences);
            first.open(chain_);
            first.find<QDockWidget>("inspectorDock").close();
            first.window.close();
        }
        WindowDriver second(onGpu(), preferences);
        QCOMPARE(second.preferences.recentFiles(), QStringList{chain_});
        second.open(chain_);
        QVERIFY(second.find<QDockWidget>("inspectorDock").isHidden());
        QVERIFY(second.find<QDockWidget>("tablesDock").isVisible());
    }

    void profileDialogReportsAWrongPython() {
        WindowDriver driver;
        driver.choose("profile", "Read an installed");
        driver.find<QLineEdit>("python").setText("/no/python");
        driver.click("read");
        VERIFY_CONTAINS(driver.text("status"), "'/no/python'");
    }

    void survivesImpatience() {
        QRandomGenerator random(7);
        WindowDriver driver(onCpu());
        driver.open(chain_);
        const QStringList examples{"chain", "resnet", "transformer", "missing"};
        const QStringList actions{"toggleSimulation", "openDeeply",  "resetView", "nextCast",     "focus",
                                  "upstream",         "back",        "nextStep",  "previousStep", "plumbing",
                                  "nextMatch",        "pinBaseline", "reload"};
        for (int step = 0; step < 400; ++step) {
            if (random.bounded(15) == 0)
                driver.window.document().open(examplePath(examples[random.bounded(examples.size())]));
            else if (random.bounded(20) == 0)
                driver.find<QToolButton>("cancel").click();
            else if (random.bounded(4) == 0)
                QTest::mouseDClick(&driver.window.canvas(), Qt::LeftButton, {},
                                   {random.bounded(200, 700), random.bounded(50, 450)});
            else
                driver.find<QAction>(actions[random.bounded(actions.size())]).trigger();
            QTest::qWait(random.bounded(8));
        }
        driver.open(chain_);
        QCOMPARE(driver.shown().inspection, driver.window.document().inspection());
        QCOMPARE(driver.shown().picture->scene->boxes.size(), 11U);
        // The window closes with this still running.
        driver.window.document().open(examplePath("resnet"));
    }
};

AMPSCOPE_SUITE(WindowTest);

} // namespace ampscope

#include "window_test.moc"
