-- Saved in format 2. Its keys were made for this file alone. Never edit it.
-- A league with six unbeaten teams, and a final of five of them.
-- shown: {"races":{"1":{"winner":"red","phase":"finished","turn":1,"step":"2.2","names":{},"pad":[]},"2":{"winner":"red","phase":"finished","turn":1,"step":"4.2","names":{},"pad":[]},"3":{"winner":"red","phase":"finished","turn":1,"step":"6.2","names":{},"pad":[]},"4":{"winner":"red","phase":"finished","turn":1,"step":"8.2","names":{},"pad":[]},"5":{"winner":"red","phase":"finished","turn":1,"step":"10.2","names":{},"pad":[]},"6":{"winner":"red","phase":"finished","turn":1,"step":"12.2","names":{},"pad":[]},"7":{"winner":"red","phase":"finished","turn":1,"step":"14.2","names":{},"pad":[]}},"people":{},"champion":1,"finalists":[1,11,16,26,21]}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 16:39:47.911410+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'wuermeln','format_2','2027-01-02 16:39:47.913723+00:00');
CREATE TABLE "competitions" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "competitions" VALUES(1,'{"style":"league","label":"league","number":1,"name":"","fixtures":[{"id":1,"stage":"league","number":1,"lanes":{"red":1,"yellow":2,"blue":3,"green":4,"purple":5}},{"id":2,"stage":"league","number":2,"lanes":{"red":6,"yellow":7,"blue":8,"green":9,"purple":10}},{"id":3,"stage":"league","number":3,"lanes":{"red":11,"yellow":12,"blue":13,"green":14,"purple":15}},{"id":4,"stage":"league","number":4,"lanes":{"red":16,"yellow":17,"blue":18,"green":19,"purple":20}},{"id":5,"stage":"league","number":5,"lanes":{"red":21,"yellow":22,"blue":23,"green":24,"purple":25}},{"id":6,"stage":"league","number":6,"lanes":{"red":26,"yellow":27,"blue":28,"green":29,"purple":30}},{"id":7,"stage":"final","number":1,"round":2,"best":5}],"last_fixture":7,"races_each":1,"seed":3626764237}',4233507652);
CREATE TABLE "counters" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "counters" VALUES('competitions','{"last":1}',486316708);
INSERT INTO "counters" VALUES('teams','{"last":30}',3562105879);
INSERT INTO "counters" VALUES('races','{"last":7}',3954665046);
CREATE TABLE generation (previous INTEGER, present INTEGER);
INSERT INTO "generation" VALUES(-6276940192254669186,8084978656113321904);
CREATE TABLE "history" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "history" VALUES(1,'{"command":"form_teams","before":{"teams":{"1":null,"2":null,"3":null,"4":null,"5":null,"6":null,"7":null,"8":null,"9":null,"10":null,"11":null,"12":null,"13":null,"14":null,"15":null,"16":null,"17":null,"18":null,"19":null,"20":null,"21":null,"22":null,"23":null,"24":null,"25":null,"26":null,"27":null,"28":null,"29":null,"30":null},"competitions":{"1":null},"keys":{"hp6Kd1IoBFKMPGSIxatudr":null,"qgdlBZ0IZ52gS7FKqZjQUw":null,"8zZ159MVugH3CUyBn5SX46":null,"eMZU4DdLL4pNrUpSXtMY5o":null,"1bFWIV56wSpzMPsRySCa9R":null,"XHsogRiiM8OanEl3jpc3JK":null,"7eDlfzLZeccPGdNdHTuVeO":null,"eAtuXZMQ06iict7DCNlstZ":null,"l2yqYiSkgcu065gsbDrbKV":null,"xXFbXS8OrUeCYkIfCODQCg":null,"YZk67fmQJWDzvXGs7f7cgp":null,"p7tBUewPob0U7DeqEpwJ6h":null,"sAdZmOGm8ZWXMPUjLixSUe":null,"Uzv1PUFrOa3abqcShkKUJL":null,"OVF4HIrdueiDvpHDZz1Wgy":null,"oyWdH1ekpSyPAgsHcoZoWr":null,"5or6hdflDsUqVPVkSfBuNd":null,"TYbO68XcGobBYl4GAa9cEb":null,"9zdV4o8e5UmzxwleNk4mp5":null,"OielvJYQoxgatxPKzwUFQj":null,"vOn3VptFyc04McA22n7RA8":null,"02zUkpMpSRTe35cQoGIS2J":null,"cFmwpT2WQiimwfM1a1TLSm":null,"cQtOYksCr2XsmubSmFmWGW":null,"kKnqzCaPJEIsLjCOfhxDGd":null,"PZ81yD9OQbWUPO8EOhXkXX":null,"qI4qZxGm3f5C8zybIbM7Uu":null,"38ce7P4GxYgpJSLVHW7X7P":null,"slv5veGZKBiGPtV6C2jeyP":null,"QrhjPIuGB3eQi7mDVMBXnM":null},"options":{"1":{"watchers_see":"first_names","units":"m","room_m":null,"room_width_m":null,"minutes":null,"head_count":null,"courses":1,"signup_open":false,"countdown":0,"guessing":true,"cards_only":false,"assistants":false,"listed_assistants":0,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":""}}},"after":{"teams":{"1":{"colour":"red","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":1,"club":"","away":false,"bot":false},"2":{"colour":"yellow","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":2,"club":"","away":false,"bot":false},"3":{"colour":"blue","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":3,"club":"","away":false,"bot":false},"4":{"colour":"green","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":4,"club":"","away":false,"bot":false},"5":{"colour":"purple","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":5,"club":"","away":false,"bot":false},"6":{"colour":"red","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":6,"club":"","away":false,"bot":false},"7":{"colour":"yellow","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":7,"club":"","away":false,"bot":false},"8":{"colour":"blue","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":8,"club":"","away":false,"bot":false},"9":{"colour":"green","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":9,"club":"","away":false,"bot":false},"10":{"colour":"purple","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":10,"club":"","away":false,"bot":false},"11":{"colour":"red","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":11,"club":"","away":false,"bot":false},"12":{"colour":"yellow","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":12,"club":"","away":false,"bot":false},"13":{"colour":"blue","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":13,"club":"","away":false,"bot":false},"14":{"colour":"green","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":14,"club":"","away":false,"bot":false},"15":{"colour":"purple","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":15,"club":"","away":false,"bot":false},"16":{"colour":"red","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":16,"club":"","away":false,"bot":false},"17":{"colour":"yellow","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":17,"club":"","away":false,"bot":false},"18":{"colour":"blue","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":18,"club":"","away":false,"bot":false},"19":{"colour":"green","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":19,"club":"","away":false,"bot":false},"20":{"colour":"purple","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":20,"club":"","away":false,"bot":false},"21":{"colour":"red","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":21,"club":"","away":false,"bot":false},"22":{"colour":"yellow","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":22,"club":"","away":false,"bot":false},"23":{"colour":"blue","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":23,"club":"","away":false,"bot":false},"24":{"colour":"green","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":24,"club":"","away":false,"bot":false},"25":{"colour":"purple","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":25,"club":"","away":false,"bot":false},"26":{"colour":"red","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":26,"club":"","away":false,"bot":false},"27":{"colour":"yellow","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":27,"club":"","away":false,"bot":false},"28":{"colour":"blue","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":28,"club":"","away":false,"bot":false},"29":{"colour":"green","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":29,"club":"","away":false,"bot":false},"30":{"colour":"purple","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":30,"club":"","away":false,"bot":false}},"competitions":{"1":{"style":"league","label":"league","number":1,"name":"","fixtures":[{"id":1,"stage":"league","number":1,"lanes":{"red":1,"yellow":2,"blue":3,"green":4,"purple":5}},{"id":2,"stage":"league","number":2,"lanes":{"red":6,"yellow":7,"blue":8,"green":9,"purple":10}},{"id":3,"stage":"league","number":3,"lanes":{"red":11,"yellow":12,"blue":13,"green":14,"purple":15}},{"id":4,"stage":"league","number":4,"lanes":{"red":16,"yellow":17,"blue":18,"green":19,"purple":20}},{"id":5,"stage":"league","number":5,"lanes":{"red":21,"yellow":22,"blue":23,"green":24,"purple":25}},{"id":6,"stage":"league","number":6,"lanes":{"red":26,"yellow":27,"blue":28,"green":29,"purple":30}},{"id":7,"stage":"final","number":1,"round":2,"best":5}],"last_fixture":7,"races_each":1,"seed":3626764237}},"keys":{"hp6Kd1IoBFKMPGSIxatudr":{"role":"team","number":1},"qgdlBZ0IZ52gS7FKqZjQUw":{"role":"team","number":2},"8zZ159MVugH3CUyBn5SX46":{"role":"team","number":3},"eMZU4DdLL4pNrUpSXtMY5o":{"role":"team","number":4},"1bFWIV56wSpzMPsRySCa9R":{"role":"team","number":5},"XHsogRiiM8OanEl3jpc3JK":{"role":"team","number":6},"7eDlfzLZeccPGdNdHTuVeO":{"role":"team","number":7},"eAtuXZMQ06iict7DCNlstZ":{"role":"team","number":8},"l2yqYiSkgcu065gsbDrbKV":{"role":"team","number":9},"xXFbXS8OrUeCYkIfCODQCg":{"role":"team","number":10},"YZk67fmQJWDzvXGs7f7cgp":{"role":"team","number":11},"p7tBUewPob0U7DeqEpwJ6h":{"role":"team","number":12},"sAdZmOGm8ZWXMPUjLixSUe":{"role":"team","number":13},"Uzv1PUFrOa3abqcShkKUJL":{"role":"team","number":14},"OVF4HIrdueiDvpHDZz1Wgy":{"role":"team","number":15},"oyWdH1ekpSyPAgsHcoZoWr":{"role":"team","number":16},"5or6hdflDsUqVPVkSfBuNd":{"role":"team","number":17},"TYbO68XcGobBYl4GAa9cEb":{"role":"team","number":18},"9zdV4o8e5UmzxwleNk4mp5":{"role":"team","number":19},"OielvJYQoxgatxPKzwUFQj":{"role":"team","number":20},"vOn3VptFyc04McA22n7RA8":{"role":"team","number":21},"02zUkpMpSRTe35cQoGIS2J":{"role":"team","number":22},"cFmwpT2WQiimwfM1a1TLSm":{"role":"team","number":23},"cQtOYksCr2XsmubSmFmWGW":{"role":"team","number":24},"kKnqzCaPJEIsLjCOfhxDGd":{"role":"team","number":25},"PZ81yD9OQbWUPO8EOhXkXX":{"role":"team","number":26},"qI4qZxGm3f5C8zybIbM7Uu":{"role":"team","number":27},"38ce7P4GxYgpJSLVHW7X7P":{"role":"team","number":28},"slv5veGZKBiGPtV6C2jeyP":{"role":"team","number":29},"QrhjPIuGB3eQi7mDVMBXnM":{"role":"team","number":30}},"options":{"1":{"watchers_see":"first_names","units":"m","room_m":null,"room_width_m":null,"minutes":null,"head_count":null,"courses":1,"signup_open":false,"countdown":0,"guessing":true,"cards_only":false,"assistants":false,"listed_assistants":0,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":""}}}}',2470783540);
INSERT INTO "history" VALUES(2,'{"command":"start_fixture","before":{"races":{"1":null},"tracks":{"1":null}},"after":{"races":{"1":{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"},{"colour":"green"},{"colour":"purple"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":2,"blue":3,"green":4,"purple":5},"track":1,"competition":1,"fixture":1,"stage":"league","number":1,"last_fixture":7,"started":1798907987.9282725}},"tracks":{"1":{"race":1,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}}}}',211952720);
INSERT INTO "history" VALUES(3,'{"command":"start_fixture","before":{"races":{"2":null},"tracks":{"1":{"race":1,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}}},"after":{"races":{"2":{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"},{"colour":"green"},{"colour":"purple"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":6,"yellow":7,"blue":8,"green":9,"purple":10},"track":1,"competition":1,"fixture":2,"stage":"league","number":2,"last_fixture":7,"started":1798907987.9343333}},"tracks":{"1":{"race":2,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}}}}',506422437);
INSERT INTO "history" VALUES(4,'{"command":"start_fixture","before":{"races":{"3":null},"tracks":{"1":{"race":2,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}}},"after":{"races":{"3":{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"},{"colour":"green"},{"colour":"purple"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":11,"yellow":12,"blue":13,"green":14,"purple":15},"track":1,"competition":1,"fixture":3,"stage":"league","number":3,"last_fixture":7,"started":1798907987.9410815}},"tracks":{"1":{"race":3,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}}}}',2335092156);
INSERT INTO "history" VALUES(5,'{"command":"start_fixture","before":{"races":{"4":null},"tracks":{"1":{"race":3,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}}},"after":{"races":{"4":{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"},{"colour":"green"},{"colour":"purple"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":16,"yellow":17,"blue":18,"green":19,"purple":20},"track":1,"competition":1,"fixture":4,"stage":"league","number":4,"last_fixture":7,"started":1798907987.946564}},"tracks":{"1":{"race":4,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}}}}',2168802639);
INSERT INTO "history" VALUES(6,'{"command":"start_fixture","before":{"races":{"5":null},"tracks":{"1":{"race":4,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}}},"after":{"races":{"5":{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"},{"colour":"green"},{"colour":"purple"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":21,"yellow":22,"blue":23,"green":24,"purple":25},"track":1,"competition":1,"fixture":5,"stage":"league","number":5,"last_fixture":7,"started":1798907987.9523299}},"tracks":{"1":{"race":5,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}}}}',3675018378);
INSERT INTO "history" VALUES(7,'{"command":"start_fixture","before":{"races":{"6":null},"tracks":{"1":{"race":5,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}}},"after":{"races":{"6":{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"},{"colour":"green"},{"colour":"purple"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":26,"yellow":27,"blue":28,"green":29,"purple":30},"track":1,"competition":1,"fixture":6,"stage":"league","number":6,"last_fixture":7,"started":1798907987.9579933}},"tracks":{"1":{"race":6,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}}}}',4087584567);
INSERT INTO "history" VALUES(8,'{"command":"start_fixture","before":{"races":{"7":null},"tracks":{"1":{"race":6,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}}},"after":{"races":{"7":{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"},{"colour":"green"},{"colour":"purple"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":11,"blue":16,"green":26,"purple":21},"track":1,"competition":1,"fixture":7,"stage":"final","number":1,"last_fixture":7,"started":1798907987.9642045}},"tracks":{"1":{"race":7,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}}}}',4290895999);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('eAoGJfB009F2h5fM3YpS8x','{"role":"referee","number":1}',2021295861);
INSERT INTO "keys" VALUES('repO5HaKfSrm9KEquTBjae','{"role":"referee","number":2}',1846940846);
INSERT INTO "keys" VALUES('heTlCE5324GI7OQZXrjl0h','{"role":"watch","number":1}',1035137519);
INSERT INTO "keys" VALUES('6UzQI1YcHxCVViOPIdq8l9','{"role":"watch","number":2}',260896069);
INSERT INTO "keys" VALUES('xE8btDwbp9eajMyNaNNSXT','{"role":"signup","number":1}',1511697336);
INSERT INTO "keys" VALUES('hp6Kd1IoBFKMPGSIxatudr','{"role":"team","number":1}',4271573661);
INSERT INTO "keys" VALUES('qgdlBZ0IZ52gS7FKqZjQUw','{"role":"team","number":2}',4021101508);
INSERT INTO "keys" VALUES('8zZ159MVugH3CUyBn5SX46','{"role":"team","number":3}',3002696039);
INSERT INTO "keys" VALUES('eMZU4DdLL4pNrUpSXtMY5o','{"role":"team","number":4}',1781004315);
INSERT INTO "keys" VALUES('1bFWIV56wSpzMPsRySCa9R','{"role":"team","number":5}',2073356635);
INSERT INTO "keys" VALUES('XHsogRiiM8OanEl3jpc3JK','{"role":"team","number":6}',984005294);
INSERT INTO "keys" VALUES('7eDlfzLZeccPGdNdHTuVeO','{"role":"team","number":7}',3764885075);
INSERT INTO "keys" VALUES('eAtuXZMQ06iict7DCNlstZ','{"role":"team","number":8}',69911234);
INSERT INTO "keys" VALUES('l2yqYiSkgcu065gsbDrbKV','{"role":"team","number":9}',435237669);
INSERT INTO "keys" VALUES('xXFbXS8OrUeCYkIfCODQCg','{"role":"team","number":10}',3405755045);
INSERT INTO "keys" VALUES('YZk67fmQJWDzvXGs7f7cgp','{"role":"team","number":11}',3547585297);
INSERT INTO "keys" VALUES('p7tBUewPob0U7DeqEpwJ6h','{"role":"team","number":12}',3609370370);
INSERT INTO "keys" VALUES('sAdZmOGm8ZWXMPUjLixSUe','{"role":"team","number":13}',3192848696);
INSERT INTO "keys" VALUES('Uzv1PUFrOa3abqcShkKUJL','{"role":"team","number":14}',861625583);
INSERT INTO "keys" VALUES('OVF4HIrdueiDvpHDZz1Wgy','{"role":"team","number":15}',1602606911);
INSERT INTO "keys" VALUES('oyWdH1ekpSyPAgsHcoZoWr','{"role":"team","number":16}',3902704928);
INSERT INTO "keys" VALUES('5or6hdflDsUqVPVkSfBuNd','{"role":"team","number":17}',1471111206);
INSERT INTO "keys" VALUES('TYbO68XcGobBYl4GAa9cEb','{"role":"team","number":18}',96523429);
INSERT INTO "keys" VALUES('9zdV4o8e5UmzxwleNk4mp5','{"role":"team","number":19}',823421160);
INSERT INTO "keys" VALUES('OielvJYQoxgatxPKzwUFQj','{"role":"team","number":20}',2059268770);
INSERT INTO "keys" VALUES('vOn3VptFyc04McA22n7RA8','{"role":"team","number":21}',2035780067);
INSERT INTO "keys" VALUES('02zUkpMpSRTe35cQoGIS2J','{"role":"team","number":22}',304049187);
INSERT INTO "keys" VALUES('cFmwpT2WQiimwfM1a1TLSm','{"role":"team","number":23}',1343511326);
INSERT INTO "keys" VALUES('cQtOYksCr2XsmubSmFmWGW','{"role":"team","number":24}',2457036821);
INSERT INTO "keys" VALUES('kKnqzCaPJEIsLjCOfhxDGd','{"role":"team","number":25}',1066086037);
INSERT INTO "keys" VALUES('PZ81yD9OQbWUPO8EOhXkXX','{"role":"team","number":26}',2429245424);
INSERT INTO "keys" VALUES('qI4qZxGm3f5C8zybIbM7Uu','{"role":"team","number":27}',2579294728);
INSERT INTO "keys" VALUES('38ce7P4GxYgpJSLVHW7X7P','{"role":"team","number":28}',431981482);
INSERT INTO "keys" VALUES('slv5veGZKBiGPtV6C2jeyP','{"role":"team","number":29}',371010396);
INSERT INTO "keys" VALUES('QrhjPIuGB3eQi7mDVMBXnM','{"role":"team","number":30}',1163824698);
CREATE TABLE log (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            sender TEXT NOT NULL,
            id TEXT NOT NULL,
            type TEXT NOT NULL,
            race INTEGER,
            events TEXT,
            at REAL NOT NULL,
            undoes INTEGER,
            crc INTEGER NOT NULL,
            UNIQUE (sender, id)
        );
INSERT INTO "log" VALUES(1,'referee:1','1342d5467aa65d10','form_teams',NULL,NULL,1.79890798792300701141e+09,NULL,54726241);
INSERT INTO "log" VALUES(2,'referee:1','b214ffb418131060','start_fixture',1,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"none","dice_count":0,"real_dice":false,"fixed":[],"seats":[["red"],["yellow"],["blue"],["green"],["purple"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3},"blue":{"line":[1,2,3],"holder":1,"last_hat":3},"green":{"line":[1,2,3],"holder":1,"last_hat":3},"purple":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":[]}]',1.79890798792827248573e+09,NULL,773928862);
INSERT INTO "log" VALUES(3,'referee:1','9a8f32ff814c3f4d','win',1,'[{"type":"won","worm":"red","by_decision":true}]',1.7989079879305562973e+09,NULL,4228272034);
INSERT INTO "log" VALUES(4,'referee:1','0eab5c77c8b013e8','start_fixture',2,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"none","dice_count":0,"real_dice":false,"fixed":[],"seats":[["red"],["yellow"],["blue"],["green"],["purple"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3},"blue":{"line":[1,2,3],"holder":1,"last_hat":3},"green":{"line":[1,2,3],"holder":1,"last_hat":3},"purple":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":[]}]',1.79890798793433332443e+09,NULL,3313669962);
INSERT INTO "log" VALUES(5,'referee:1','2ab2dbc1c020b0fb','win',2,'[{"type":"won","worm":"red","by_decision":true}]',1.79890798793730711937e+09,NULL,2144457324);
INSERT INTO "log" VALUES(6,'referee:1','d53f64351f8d5864','start_fixture',3,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"none","dice_count":0,"real_dice":false,"fixed":[],"seats":[["red"],["yellow"],["blue"],["green"],["purple"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3},"blue":{"line":[1,2,3],"holder":1,"last_hat":3},"green":{"line":[1,2,3],"holder":1,"last_hat":3},"purple":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":[]}]',1.7989079879410815239e+09,NULL,1192884759);
INSERT INTO "log" VALUES(7,'referee:1','3b2f695f553f9453','win',3,'[{"type":"won","worm":"red","by_decision":true}]',1.79890798794292283058e+09,NULL,1076714966);
INSERT INTO "log" VALUES(8,'referee:1','734d595223099ad7','start_fixture',4,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"none","dice_count":0,"real_dice":false,"fixed":[],"seats":[["red"],["yellow"],["blue"],["green"],["purple"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3},"blue":{"line":[1,2,3],"holder":1,"last_hat":3},"green":{"line":[1,2,3],"holder":1,"last_hat":3},"purple":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":[]}]',1.79890798794656395912e+09,NULL,8188159);
INSERT INTO "log" VALUES(9,'referee:1','8c2dd5e73c16ffee','win',4,'[{"type":"won","worm":"red","by_decision":true}]',1.79890798794850564003e+09,NULL,2079771639);
INSERT INTO "log" VALUES(10,'referee:1','687bb3dd8a9d975f','start_fixture',5,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"none","dice_count":0,"real_dice":false,"fixed":[],"seats":[["red"],["yellow"],["blue"],["green"],["purple"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3},"blue":{"line":[1,2,3],"holder":1,"last_hat":3},"green":{"line":[1,2,3],"holder":1,"last_hat":3},"purple":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":[]}]',1.79890798795232987404e+09,NULL,4142698819);
INSERT INTO "log" VALUES(11,'referee:1','2cd56e898b18cf3b','win',5,'[{"type":"won","worm":"red","by_decision":true}]',1.79890798795429682732e+09,NULL,2572871591);
INSERT INTO "log" VALUES(12,'referee:1','66e4f7cee71a0687','start_fixture',6,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"none","dice_count":0,"real_dice":false,"fixed":[],"seats":[["red"],["yellow"],["blue"],["green"],["purple"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3},"blue":{"line":[1,2,3],"holder":1,"last_hat":3},"green":{"line":[1,2,3],"holder":1,"last_hat":3},"purple":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":[]}]',1.79890798795799326897e+09,NULL,4182566652);
INSERT INTO "log" VALUES(13,'referee:1','d196db16e2e2ed0a','win',6,'[{"type":"won","worm":"red","by_decision":true}]',1.79890798795991110802e+09,NULL,3594719879);
INSERT INTO "log" VALUES(14,'referee:1','4958d23890c6858a','start_fixture',7,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"none","dice_count":0,"real_dice":false,"fixed":[],"seats":[["red"],["yellow"],["blue"],["green"],["purple"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3},"blue":{"line":[1,2,3],"holder":1,"last_hat":3},"green":{"line":[1,2,3],"holder":1,"last_hat":3},"purple":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":[]}]',1.79890798796420454979e+09,NULL,1065887485);
INSERT INTO "log" VALUES(15,'referee:1','d09754538b5b3e87','win',7,'[{"type":"won","worm":"red","by_decision":true}]',1798907987.96655,NULL,774588810);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"room_width_m":null,"minutes":null,"head_count":null,"courses":1,"signup_open":false,"countdown":0,"guessing":true,"cards_only":false,"assistants":false,"listed_assistants":0,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":""}',811708536);
CREATE TABLE "people" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"},{"colour":"green"},{"colour":"purple"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":2,"blue":3,"green":4,"purple":5},"track":1,"competition":1,"fixture":1,"stage":"league","number":1,"last_fixture":7,"started":1798907987.9282725,"ended":1798907987.9305563,"winner":"red","ground":{"red":0,"yellow":0,"blue":0,"green":0,"purple":0},"raced":{"1":{"1":0,"2":0,"3":0},"2":{"1":0,"2":0,"3":0},"3":{"1":0,"2":0,"3":0},"4":{"1":0,"2":0,"3":0},"5":{"1":0,"2":0,"3":0}}}',3179743369);
INSERT INTO "races" VALUES(2,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"},{"colour":"green"},{"colour":"purple"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":6,"yellow":7,"blue":8,"green":9,"purple":10},"track":1,"competition":1,"fixture":2,"stage":"league","number":2,"last_fixture":7,"started":1798907987.9343333,"ended":1798907987.9373071,"winner":"red","ground":{"red":0,"yellow":0,"blue":0,"green":0,"purple":0},"raced":{"6":{"1":0,"2":0,"3":0},"7":{"1":0,"2":0,"3":0},"8":{"1":0,"2":0,"3":0},"9":{"1":0,"2":0,"3":0},"10":{"1":0,"2":0,"3":0}}}',1469255490);
INSERT INTO "races" VALUES(3,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"},{"colour":"green"},{"colour":"purple"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":11,"yellow":12,"blue":13,"green":14,"purple":15},"track":1,"competition":1,"fixture":3,"stage":"league","number":3,"last_fixture":7,"started":1798907987.9410815,"ended":1798907987.9429228,"winner":"red","ground":{"red":0,"yellow":0,"blue":0,"green":0,"purple":0},"raced":{"11":{"1":0,"2":0,"3":0},"12":{"1":0,"2":0,"3":0},"13":{"1":0,"2":0,"3":0},"14":{"1":0,"2":0,"3":0},"15":{"1":0,"2":0,"3":0}}}',504248705);
INSERT INTO "races" VALUES(4,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"},{"colour":"green"},{"colour":"purple"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":16,"yellow":17,"blue":18,"green":19,"purple":20},"track":1,"competition":1,"fixture":4,"stage":"league","number":4,"last_fixture":7,"started":1798907987.946564,"ended":1798907987.9485056,"winner":"red","ground":{"red":0,"yellow":0,"blue":0,"green":0,"purple":0},"raced":{"16":{"1":0,"2":0,"3":0},"17":{"1":0,"2":0,"3":0},"18":{"1":0,"2":0,"3":0},"19":{"1":0,"2":0,"3":0},"20":{"1":0,"2":0,"3":0}}}',176462816);
INSERT INTO "races" VALUES(5,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"},{"colour":"green"},{"colour":"purple"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":21,"yellow":22,"blue":23,"green":24,"purple":25},"track":1,"competition":1,"fixture":5,"stage":"league","number":5,"last_fixture":7,"started":1798907987.9523299,"ended":1798907987.9542968,"winner":"red","ground":{"red":0,"yellow":0,"blue":0,"green":0,"purple":0},"raced":{"21":{"1":0,"2":0,"3":0},"22":{"1":0,"2":0,"3":0},"23":{"1":0,"2":0,"3":0},"24":{"1":0,"2":0,"3":0},"25":{"1":0,"2":0,"3":0}}}',666092020);
INSERT INTO "races" VALUES(6,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"},{"colour":"green"},{"colour":"purple"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":26,"yellow":27,"blue":28,"green":29,"purple":30},"track":1,"competition":1,"fixture":6,"stage":"league","number":6,"last_fixture":7,"started":1798907987.9579933,"ended":1798907987.959911,"winner":"red","ground":{"red":0,"yellow":0,"blue":0,"green":0,"purple":0},"raced":{"26":{"1":0,"2":0,"3":0},"27":{"1":0,"2":0,"3":0},"28":{"1":0,"2":0,"3":0},"29":{"1":0,"2":0,"3":0},"30":{"1":0,"2":0,"3":0}}}',11443138);
INSERT INTO "races" VALUES(7,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"},{"colour":"green"},{"colour":"purple"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":11,"blue":16,"green":26,"purple":21},"track":1,"competition":1,"fixture":7,"stage":"final","number":1,"last_fixture":7,"started":1798907987.9642045,"ended":1798907987.96655,"winner":"red","ground":{"red":0,"yellow":0,"blue":0,"green":0,"purple":0},"raced":{"1":{"1":0,"2":0,"3":0},"11":{"1":0,"2":0,"3":0},"16":{"1":0,"2":0,"3":0},"26":{"1":0,"2":0,"3":0},"21":{"1":0,"2":0,"3":0}}}',1723308843);
CREATE TABLE "removed" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
CREATE TABLE "signups" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":1,"club":"","away":false,"bot":false}',3626102883);
INSERT INTO "teams" VALUES(2,'{"colour":"yellow","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":2,"club":"","away":false,"bot":false}',1389217112);
INSERT INTO "teams" VALUES(3,'{"colour":"blue","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":3,"club":"","away":false,"bot":false}',379634219);
INSERT INTO "teams" VALUES(4,'{"colour":"green","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":4,"club":"","away":false,"bot":false}',2501602803);
INSERT INTO "teams" VALUES(5,'{"colour":"purple","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":5,"club":"","away":false,"bot":false}',3158536636);
INSERT INTO "teams" VALUES(6,'{"colour":"red","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":6,"club":"","away":false,"bot":false}',1076242472);
INSERT INTO "teams" VALUES(7,'{"colour":"yellow","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":7,"club":"","away":false,"bot":false}',3599574430);
INSERT INTO "teams" VALUES(8,'{"colour":"blue","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":8,"club":"","away":false,"bot":false}',2525868638);
INSERT INTO "teams" VALUES(9,'{"colour":"green","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":9,"club":"","away":false,"bot":false}',2841037118);
INSERT INTO "teams" VALUES(10,'{"colour":"purple","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":10,"club":"","away":false,"bot":false}',2980273293);
INSERT INTO "teams" VALUES(11,'{"colour":"red","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":11,"club":"","away":false,"bot":false}',1251293168);
INSERT INTO "teams" VALUES(12,'{"colour":"yellow","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":12,"club":"","away":false,"bot":false}',2119698119);
INSERT INTO "teams" VALUES(13,'{"colour":"blue","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":13,"club":"","away":false,"bot":false}',1134631119);
INSERT INTO "teams" VALUES(14,'{"colour":"green","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":14,"club":"","away":false,"bot":false}',4062889148);
INSERT INTO "teams" VALUES(15,'{"colour":"purple","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":15,"club":"","away":false,"bot":false}',4223351521);
INSERT INTO "teams" VALUES(16,'{"colour":"red","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":16,"club":"","away":false,"bot":false}',2305375427);
INSERT INTO "teams" VALUES(17,'{"colour":"yellow","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":17,"club":"","away":false,"bot":false}',876634283);
INSERT INTO "teams" VALUES(18,'{"colour":"blue","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":18,"club":"","away":false,"bot":false}',520149219);
INSERT INTO "teams" VALUES(19,'{"colour":"green","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":19,"club":"","away":false,"bot":false}',1151279604);
INSERT INTO "teams" VALUES(20,'{"colour":"purple","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":20,"club":"","away":false,"bot":false}',994685505);
INSERT INTO "teams" VALUES(21,'{"colour":"red","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":21,"club":"","away":false,"bot":false}',2161293735);
INSERT INTO "teams" VALUES(22,'{"colour":"yellow","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":22,"club":"","away":false,"bot":false}',4105365515);
INSERT INTO "teams" VALUES(23,'{"colour":"blue","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":23,"club":"","away":false,"bot":false}',672630666);
INSERT INTO "teams" VALUES(24,'{"colour":"green","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":24,"club":"","away":false,"bot":false}',1787091872);
INSERT INTO "teams" VALUES(25,'{"colour":"purple","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":25,"club":"","away":false,"bot":false}',1901188141);
INSERT INTO "teams" VALUES(26,'{"colour":"red","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":26,"club":"","away":false,"bot":false}',1127133844);
INSERT INTO "teams" VALUES(27,'{"colour":"yellow","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":27,"club":"","away":false,"bot":false}',3198848615);
INSERT INTO "teams" VALUES(28,'{"colour":"blue","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":28,"club":"","away":false,"bot":false}',1958102950);
INSERT INTO "teams" VALUES(29,'{"colour":"green","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":29,"club":"","away":false,"bot":false}',3694214888);
INSERT INTO "teams" VALUES(30,'{"colour":"purple","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":30,"club":"","away":false,"bot":false}',1123018757);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":7,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}',1875613777);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',15);
COMMIT;
